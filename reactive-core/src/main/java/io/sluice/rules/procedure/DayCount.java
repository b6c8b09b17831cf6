package io.sluice.rules.procedure;

import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.DayTotals;
import io.sluice.rules.settings.Weight;
import java.time.LocalDate;
import java.util.Map;

/**
 * A Procedure's part in its user's {@link DayTotals}. It is weighed by the totals as they stood when it joined them, so the
 * request that crosses a threshold is reviewed, and those before it are not.
 */
public final class DayCount {
    private DayCount() {}

    /** Makes it count for this much on its transaction date, in place of whatever it counted for before. */
    public static void set(Draft draft, long minorUnits) {
        Progress progress = draft.progress();
        long change = minorUnits - counted(draft);
        if (change == 0) {
            return;
        }
        Account first = first(draft);
        DayTotals.Day day = day(draft, draft.transactionDate());
        DayTotals totals = first.dayTotals().plus(day, change, TradingDay.dateAt(draft.now()));
        draft.decision().put(first.id(), first.with(totals));
        progress.dayTotal = minorUnits == 0 ? 0 : Math.max(totals.on(day), minorUnits);
        progress.otherTotals = minorUnits == 0 ? Map.of() : totals.besides(day);
        progress.counted = minorUnits == draft.terms().amount().minorUnits() ? 0 : minorUnits;
    }

    public static long counted(Draft draft) {
        Progress progress = draft.progress();
        return progress.dayTotal == 0
                ? 0
                : progress.counted != 0
                        ? progress.counted
                        : draft.terms().amount().minorUnits();
    }

    /** One that does not count weighs its own amount. */
    public static Weight weight(Draft draft) {
        Progress progress = draft.progress();
        Money amount = draft.terms().amount();
        Voucher.Holder holder = draft.voucher().holder();
        return new Weight(
                holder == null ? null : holder.userId(),
                progress.dayTotal == 0 ? amount : new Money(progress.dayTotal, amount.ccy()),
                progress.otherTotals);
    }

    /** What it would weigh if it counted for this much on another date. */
    public static Weight weightOn(Draft draft, LocalDate date, long minorUnits) {
        Account first = first(draft);
        DayTotals.Day day = day(draft, date);
        var total = new Money(
                first.dayTotals().on(day) + minorUnits, draft.terms().amount().ccy());
        return new Weight(first.profile().userId(), total, first.dayTotals().besides(day));
    }

    private static Account first(Draft draft) {
        return draft.decision().get(draft.account().firstId());
    }

    private static DayTotals.Day day(Draft draft, LocalDate date) {
        Terms terms = draft.terms();
        return new DayTotals.Day(
                terms.lifecycle().countsAs(terms), terms.amount().ccy().code(), date);
    }
}
