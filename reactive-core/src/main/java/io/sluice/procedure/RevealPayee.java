package io.sluice.procedure;

import io.sluice.bank.BankAccount;
import io.sluice.bank.BankAccountId;
import io.sluice.decision.Actor;
import io.sluice.decision.AuditEntry;
import io.sluice.decision.Command;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import io.sluice.decision.Rejection;
import io.sluice.decision.Role;
import java.util.List;
import java.util.Map;

/** The operator who is paying a withdrawal by hand asks for the full account number. The asking is recorded. */
public record RevealPayee(ProcedureId id, Actor actor) implements Command<BankAccount> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public BankAccount decide(Decision decision) {
        actor.mustBe(Role.OPERATOR);
        Procedure procedure = decision.getOrReject(id, () -> Rejection.notFound("Procedure"));
        BankAccountId payee = procedure.terms().bankAccountId();
        if (payee == null || procedure.state() != State.TRANSFER_MANUAL) {
            throw Rejection.illegal("A number is revealed only for a withdrawal in pending/transfer_manual.");
        }
        if (!actor.name().equals(procedure.progress().owner)) {
            throw Rejection.forbidden("Only the operator who started this transfer may see the number.");
        }
        BankAccount account = decision.get(payee);
        decision.add(new AuditEntry(
                AuditEntry.Topic.BANK_ACCOUNT,
                payee.toString(),
                "revealed",
                actor.name(),
                null,
                decision.now(),
                Map.of(
                        "bank_account_id",
                        payee.toString(),
                        "procedure_id",
                        id.toString(),
                        "user_id",
                        account.userId())));
        return account;
    }
}
