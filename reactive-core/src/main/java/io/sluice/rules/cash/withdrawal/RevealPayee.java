package io.sluice.rules.cash.withdrawal;

import io.sluice.decision.Rejection;
import io.sluice.rules.cases.FinanceTrouble;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import java.util.List;
import java.util.Map;

/** The operator who is paying a withdrawal or a return by hand asks for the full account number. The asking is recorded. */
public record RevealPayee(ProcedureId id, Actor actor) implements Command<BankAccount> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public BankAccount decide(Decision decision) {
        actor.mustBe(Role.OPERATOR);
        Procedure procedure = decision.getOrReject(id, () -> Rejection.notFound("Procedure"));
        BankAccountId payee = Payees.idOf(procedure);
        if (payee == null || procedure.state() != State.TRANSFER_MANUAL) {
            throw Rejection.illegal(
                    "A number is revealed only for a withdrawal or a return in pending/transfer_manual.");
        }
        if (!actor.name().equals(OutgoingProgress.of(procedure).owner)) {
            throw Rejection.forbidden("Only the operator who started this transfer may see the number.");
        }
        BankAccount account = Payees.of(decision, id).mustBeUnaltered();
        if (account.retired()) {
            throw Rejection.illegal(FinanceTrouble.RETIRED_WHILE_PAYING.template());
        }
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
