package io.sluice.rules.payees;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.mandates.SameNumber;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Suspension;
import java.util.List;

/** From this commit on, nothing is paid to a bank account or collected from it. It only stops money, so one caller is enough. */
public record RetireBankAccount(BankAccountId id, Actor actor, String remark) implements Command<BankAccount> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id, new OpenTransfers(id));
    }

    @Override
    public BankAccount decide(Decision decision) {
        if (!actor.is(Role.SUPERVISOR)) {
            actor.mustHave(Grant.ACCOUNTS);
        }
        BankAccount account = decision.getOrReject(id, () -> Rejection.notFound("bank account"))
                .mustBeUnaltered();
        for (BankAccount registration : SameNumber.of(decision, account.identity())) {
            // One that was altered is not paid anyway, and writing it would seal the edit.
            if (!registration.retired() && !registration.altered()) {
                List<ProcedureId> open = OpenTransfers.locked(decision, registration);
                Mandates.retire(decision, registration, actor, remark);
                Suspension.tell(decision, open);
            }
        }
        return decision.get(id);
    }
}
