package io.sluice.rules.procedure;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import java.util.List;

/** A supervisor suspends an account, or lifts its suspension. */
public record SuspendAccount(AccountId id, boolean suspended, Actor actor, String remark) implements Command<Account> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id, new OpenWithdrawals(id));
    }

    @Override
    public Account decide(Decision decision) {
        actor.mustBe(Role.SUPERVISOR);
        Account account = decision.getOrReject(id, () -> Rejection.notFound("account"));
        if (account.closed()) {
            throw Rejection.illegal("This account is closed.");
        }
        Suspension.set(decision, account, suspended, actor, remark);
        // So that the answer has the money that the withdrawals give back.
        decision.finishSteps();
        return decision.get(id);
    }
}
