package io.sluice.rules.ledger;

import io.sluice.money.Currency;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.kernel.Key;
import java.util.List;

/**
 * A customer's cash in one market and currency.
 *
 * @param firstId its user's first account, which may be this one. That one keeps the {@code dayTotals} of all the user's
 *     accounts, and is locked along with any of them. So racing requests are counted one after the other, with no table
 *     or statement of their own.
 */
public record Account(
        AccountId id, int revision, Profile profile, Balance balance, AccountId firstId, DayTotals dayTotals) {
    /** Names a user's first account. */
    public record FirstOf(String userId) implements Key<AccountId> {}

    /** The users who have an account under this trading account: one, unless callers have mixed them up. */
    public record Users(String tradeAccId) implements Key<List<String>> {}

    /** What makes an account unique. */
    public record Identity(String tradeAccId, Market market, Currency ccy) implements Key<AccountId> {}

    /**
     * Whose it is, and on what terms.
     *
     * @param suspended money may arrive, and none may leave
     * @param creditLimit how far below zero {@code available} may go, in minor units
     */
    public record Profile(
            String userId,
            Identity identity,
            String holderName,
            List<String> aliases,
            boolean suspended,
            long creditLimit) {

        public boolean heldBy(String name) {
            return Names.same(holderName, name) || aliases.stream().anyMatch(alias -> Names.same(alias, name));
        }

        Profile withSuspended(boolean nowSuspended) {
            return new Profile(userId, identity, holderName, aliases, nowSuspended, creditLimit);
        }
    }

    public Currency ccy() {
        return profile.identity().ccy();
    }

    /** Whether it can give up this much, using its credit if need be. */
    public boolean canPay(long minorUnits) {
        return balance.available() >= minorUnits - profile.creditLimit();
    }

    /** What it has free without borrowing. */
    public long ownCash() {
        return Math.max(balance.available(), 0);
    }

    public Account with(Profile newProfile) {
        return new Account(id, revision + 1, newProfile, balance, firstId, dayTotals);
    }

    public Account with(DayTotals newTotals) {
        return new Account(id, revision + 1, profile, balance, firstId, newTotals);
    }

    Account with(Balance newBalance) {
        return new Account(id, revision + 1, profile, newBalance, firstId, dayTotals);
    }
}
