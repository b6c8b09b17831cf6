package io.sluice.rules.payments.journal;

import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.ledger.Unsettled;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What a journal's legs come to for one account, in minor units.
 *
 * @param dated the part of {@code credits} that has a {@code withdrawable_on}
 * @param debits forced or not
 * @param fees the part of {@code debits} that goes to {@code fees}
 */
record Stake(AccountId accountId, long credits, Unsettled dated, long debits, long forced, long fees) {
    /** In the order of the legs. */
    static Collection<Stake> all(List<Leg> legs) {
        Map<AccountId, Stake> stakes = new LinkedHashMap<>();
        for (Leg leg : legs) {
            AccountId id = leg.accountId();
            if (id != null) {
                stakes.merge(id, of(id, leg), Stake::plus);
            }
        }
        return stakes.values();
    }

    private static Stake of(AccountId id, Leg leg) {
        long amount = leg.amount().minorUnits();
        return leg.debitsCustomer()
                ? new Stake(
                        id,
                        0,
                        Unsettled.NONE,
                        amount,
                        leg.force() ? amount : 0,
                        leg.to().book().equals(Book.FEES) ? amount : 0)
                : new Stake(id, amount, Unsettled.of(leg.withdrawableOn(), amount), 0, 0, 0);
    }

    private Stake plus(Stake more) {
        return new Stake(
                accountId,
                credits + more.credits,
                dated.plus(more.dated),
                debits + more.debits,
                forced + more.forced,
                fees + more.fees);
    }

    Side side() {
        return Side.customer(accountId);
    }

    /** Whether any of its debits can be refused. */
    boolean refusable() {
        return debits > forced;
    }

    /** What the account itself must cover. Negative if the journal brings it more than that. */
    long toCover() {
        return debits - forced - credits;
    }

    /** What it gains from clearing accounts, less what it pays into them. */
    long netOfClearing() {
        return credits - (debits - fees);
    }
}
