package io.sluice.rules.cash.withdrawal;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.DayCount;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Trouble;
import java.time.Instant;
import java.time.LocalDate;

/** Which day a withdrawal belongs to, and whether it may be sent now. */
final class Dates {

    private Dates() {}

    static Instant manualWaitEnds(Draft draft) {
        return draft.stateSince().plus(draft.settings().timings().manualWait());
    }

    static boolean waitedEnough(Draft draft) {
        return draft.channel().unattended() || !draft.now().isBefore(manualWaitEnds(draft));
    }

    /** Its cut-off has passed, its date has not begun, or the calendar has changed or does not cover the date. */
    static boolean outOfHours(Draft draft) {
        TradingDay day = day(draft);
        return !day.known() || !day.hasBegun(draft.now()) || !day.date().equals(draft.transactionDate());
    }

    static boolean mayResume(Draft draft) {
        TradingDay day = day(draft);
        return day.hasBegun(draft.now()) && !lacksCalendar(draft, day);
    }

    /** For a withdrawal that is paid, and so keeps its date even after the cut-off. */
    static boolean begun(Draft draft) {
        return !draft.now().isBefore(TradingDay.beginningOf(draft.transactionDate()))
                && (draft.state() != State.WAITING_TRADE || paidDay(draft).hasBegun(draft.now()));
    }

    /** An unsent withdrawal that moves on takes the first date that is still open, and counts towards that one. */
    static boolean workOutAgain(Draft draft) {
        return moveTo(draft, firstOpen(draft));
    }

    private static boolean moveTo(Draft draft, LocalDate date) {
        if (date.equals(draft.transactionDate())) {
            return false;
        }
        boolean counted = DayCount.counted(draft) != 0;
        DayCount.set(draft, 0);
        draft.setTransactionDate(date);
        if (counted) {
            DayCount.set(draft, Funds.withFee(draft));
            WithdrawalProgress.of(draft).recounted = true;
        }
        return true;
    }

    /** An operator moves it to the trading day after its present one. */
    static void postpone(Draft draft) {
        WithdrawalProgress.of(draft).notBefore = draft.transactionDate().plusDays(1);
    }

    /** It starts afresh on its new date. */
    static void waitForDate(Draft draft) {
        WithdrawalProgress progress = WithdrawalProgress.of(draft);
        progress.owner = null;
        progress.released = false;
        progress.bank.forgetDelays();
        followDate(draft);
    }

    /** Keeps a waiting withdrawal's date in step with the calendar, and returns when that date will next matter. */
    static Instant followCalendar(Draft draft) {
        if (followDate(draft)) {
            boolean missing = Flags.has(draft, Attention.CALENDAR_MISSING);
            draft.note(Draft.Cause.system(missing ? Trouble.NO_CALENDAR.template() : nowOn(draft)));
        }
        TradingDay day = day(draft);
        return day.hasBegun(draft.now()) ? day.cutOff() : TradingDay.beginningOf(day.date());
    }

    /** For one that waits for an operator. A missed cut-off leaves its date alone, so that it shows as stuck. */
    static void followCalendarUntilCutOff(Draft draft) {
        if (!missedCutOff(draft) && workOutAgain(draft)) {
            draft.note(Draft.Cause.system(nowOn(draft)));
        }
    }

    static boolean missedCutOff(Draft draft) {
        return !draft.now().isBefore(draft.cutOff())
                && draft.settings().calendar().trades(draft.market(), draft.transactionDate());
    }

    /** The date that it would take if it moved on now. */
    static LocalDate firstOpen(Draft draft) {
        return day(draft).date();
    }

    static Instant followCalendarOncePaid(Draft draft) {
        LocalDate date = paidDay(draft).date();
        if (moveTo(draft, date)) {
            draft.note(Draft.Cause.system(nowOn(draft)));
        }
        return TradingDay.beginningOf(date);
    }

    /** Returns whether anything changed. */
    private static boolean followDate(Draft draft) {
        boolean moved = workOutAgain(draft);
        boolean flagged = lacksCalendar(draft, day(draft))
                ? Flags.set(draft, Attention.CALENDAR_MISSING, Trouble.NO_CALENDAR.with())
                : Flags.clear(draft, Attention.CALENDAR_MISSING, nowOn(draft));
        return moved || flagged;
    }

    /** An operator who pays by hand knows whether the bank is open. */
    private static boolean lacksCalendar(Draft draft, TradingDay day) {
        return !day.known() && draft.channel().unattended();
    }

    private static TradingDay day(Draft draft) {
        return draft.settings()
                .calendar()
                .transactionDay(draft.market(), draft.now(), WithdrawalProgress.of(draft).notBefore);
    }

    private static TradingDay paidDay(Draft draft) {
        return draft.settings().calendar().onOrAfter(draft.market(), draft.transactionDate());
    }

    private static String nowOn(Draft draft) {
        return "Its transaction date is now " + draft.transactionDate() + ".";
    }
}
