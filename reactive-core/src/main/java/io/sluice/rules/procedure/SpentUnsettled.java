package io.sluice.rules.procedure;

import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.DayTotals;
import io.sluice.rules.ledger.Unsettled;
import java.time.LocalDate;
import java.util.stream.Stream;

/**
 * Remembers, until it settles, the unsettled money that a user has paid into clearing accounts. What such an account then
 * pays them with no date may be that money again, as when an exchange is booked as two transfers.
 */
public final class SpentUnsettled {
    private SpentUnsettled() {}

    public static void add(Draft draft, AccountId payer, Unsettled spent) {
        change(draft, payer, spent, 1);
    }

    /** That money is back in the account, with its date. */
    public static void remove(Draft draft, AccountId payer, Unsettled returned) {
        change(draft, payer, returned, -1);
    }

    /** The part of a clearing account's undated payment that has not settled. No rate is known, so from another currency it is all. */
    public static Unsettled takeBack(Draft draft, AccountId payee, Money credit) {
        LocalDate otherCurrency = spent(draft, payee, credit, false).lastDate();
        Unsettled same = spent(draft, payee, credit, true).latest(credit.minorUnits());
        remove(draft, payee, same);
        return same.allNotBefore(otherCurrency, credit.minorUnits());
    }

    private static Unsettled spent(Draft draft, AccountId account, Money like, boolean sameCurrency) {
        Stream<Unsettled.Lot> lots = first(draft, account).dayTotals().minorUnits().entrySet().stream()
                .filter(total -> total.getKey().direction() == DayTotals.Direction.SPENT
                        && total.getKey().ccy().equals(like.ccy().code()) == sameCurrency)
                .map(total -> new Unsettled.Lot(total.getKey().date(), total.getValue()));
        return Unsettled.sum(lots).at(draft.now());
    }

    private static void change(Draft draft, AccountId account, Unsettled money, int sign) {
        for (Unsettled.Lot lot : money.lots()) {
            Account first = first(draft, account);
            var day = new DayTotals.Day(
                    DayTotals.Direction.SPENT,
                    draft.decision().get(account).ccy().code(),
                    lot.date());
            draft.decision()
                    .put(
                            first.id(),
                            first.with(first.dayTotals()
                                    .plus(day, sign * lot.minorUnits(), TradingDay.dateAt(draft.now()))));
        }
    }

    private static Account first(Draft draft, AccountId account) {
        return draft.decision().get(draft.decision().get(account).firstId());
    }
}
