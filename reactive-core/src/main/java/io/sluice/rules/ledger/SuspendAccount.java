package io.sluice.rules.ledger;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import java.util.List;

/** A supervisor suspends an account, or lifts its suspension. */
public record SuspendAccount(AccountId id, boolean suspended, Actor actor, String remark) implements Command<Account> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public Account decide(Decision decision) {
        actor.mustBe(Role.SUPERVISOR);
        Account account = decision.getOrReject(id, () -> Rejection.notFound("account"));
        return Accounts.setSuspended(decision, account, suspended, actor, remark);
    }
}
