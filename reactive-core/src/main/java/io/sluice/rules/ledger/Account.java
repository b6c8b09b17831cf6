package io.sluice.rules.ledger;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.kernel.Key;
import java.time.Instant;
import java.util.List;

/**
 * A customer's cash in one market and currency.
 *
 * @param firstId its user's first account, which may be this one. That one keeps the {@code dayTotals} of all the user's
 *     accounts, and is locked along with any of them. So racing requests are counted one after the other, with no table
 *     or statement of their own.
 */
public record Account(
        AccountId id,
        int revision,
        Profile profile,
        Balance balance,
        AccountId firstId,
        DayTotals dayTotals,
        Restrictions restrictions) {
    public Account(
            AccountId id, int revision, Profile profile, Balance balance, AccountId firstId, DayTotals dayTotals) {
        this(id, revision, profile, balance, firstId, dayTotals, Restrictions.NONE);
    }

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
     * @param outsideFunds its balance is in the firm's asset system, and its buckets hold only what is on its way. This
     *     never changes.
     */
    public record Profile(
            String userId,
            Identity identity,
            String holderName,
            List<String> aliases,
            boolean suspended,
            long creditLimit,
            boolean outsideFunds) {

        /** With its balance in Sluice. */
        public Profile(
                String userId,
                Identity identity,
                String holderName,
                List<String> aliases,
                boolean suspended,
                long creditLimit) {
            this(userId, identity, holderName, aliases, suspended, creditLimit, false);
        }

        public boolean heldBy(String name) {
            return Names.same(holderName, name) || aliases.stream().anyMatch(alias -> Names.same(alias, name));
        }

        /** As callers write it. */
        public String funds() {
            return outsideFunds ? "outside" : "sluice";
        }

        void mustHaveNoCreditOutside() {
            if (outsideFunds && creditLimit > 0) {
                throw Rejection.invalid(
                        "credit_limit", "must be 0 with outside funds: the asset system decides what can be paid");
            }
        }

        Profile withSuspended(boolean nowSuspended) {
            return new Profile(userId, identity, holderName, aliases, nowSuspended, creditLimit, outsideFunds);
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

    /** The part of {@code available} that cannot be withdrawn yet. */
    public Unsettled unsettled(Instant now) {
        return restrictions.unsettled().at(now);
    }

    /** Whether it can give up this much and keep what is unsettled, using its credit if need be. */
    public boolean canPaySettled(long minorUnits, Instant now) {
        return canPay(minorUnits + unsettled(now).total());
    }

    /** Its own cash, less what is unsettled. */
    public long settledCash(Instant now) {
        return Math.max(balance.available() - unsettled(now).total(), 0);
    }

    public boolean closed() {
        return restrictions.closed();
    }

    /** As callers see it. No account is both suspended and closed. */
    public String status() {
        return closed() ? "closed" : profile.suspended() ? "suspended" : "active";
    }

    /** Whether the two differ only in their balances and day totals, as after nearly every change. */
    public boolean sameButForMoney(Account other) {
        return profile.equals(other.profile) && restrictions.equals(other.restrictions);
    }

    public Account with(Restrictions newRestrictions) {
        return new Account(id, revision + 1, profile, balance, firstId, dayTotals, newRestrictions);
    }

    public Account with(Profile newProfile) {
        return new Account(id, revision + 1, newProfile, balance, firstId, dayTotals, restrictions);
    }

    public Account with(DayTotals newTotals) {
        return new Account(id, revision + 1, profile, balance, firstId, newTotals, restrictions);
    }

    Account with(Balance newBalance) {
        return new Account(id, revision + 1, profile, newBalance, firstId, dayTotals, restrictions);
    }
}
