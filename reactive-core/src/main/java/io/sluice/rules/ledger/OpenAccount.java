package io.sluice.rules.ledger;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import java.util.List;

/** Registers an account. Registering it again for the same user returns the first, unchanged. */
public record OpenAccount(Account.Profile profile, Actor actor) implements Command<Created<Account>> {
    @Override
    public List<Key<?>> needs() {
        return List.of(profile.identity());
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Account> decide(Decision decision) {
        actor.mustBe(Role.SERVICE);
        AccountId existing = decision.find(profile.identity());
        if (existing != null) {
            Account first = decision.get(existing);
            if (!first.profile().userId().equals(profile.userId())) {
                throw new Rejection(
                        Rejection.Code.DUPLICATE_BUSINESS_KEY,
                        "trade_acc_id",
                        "trade_acc_id already has an account in this market and currency, for another user");
            }
            return new Created<>(first, false);
        }
        var account = new Account(new AccountId(decision.newId()), 1, profile, Balance.ZERO, DayTotals.NONE);
        decision.put(profile.identity(), account.id());
        Accounts.save(decision, account, "opened", actor, null);
        return new Created<>(account, true);
    }
}
