package io.sluice.rules.settings;

import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.kernel.Times;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A time in which a channel's bank may have made payments that the database has forgotten. Nothing is sent on the
 * channel while it is open.
 *
 * @param nextId the first id after the restore, which also tells one restore from another
 * @param restoredAt null in one that was recorded without it
 * @param until the restore, plus the time that the bank may take over a transfer which it had accepted by then
 * @param currencies those that the channel was in use for
 * @param waivedBy the supervisors who have said that the channel may go on without its statements
 */
public record LostTime(
        String channel,
        long nextId,
        Instant from,
        @Nullable Instant restoredAt,
        Instant until,
        List<String> currencies,
        List<String> waivedBy,
        boolean covered)
        implements Setting {
    private static final int SUPERVISORS_TO_WAIVE = 2;

    /** A bank may book a payment after a weekend. */
    private static final int DAYS_TO_BOOK = 3;

    public boolean open() {
        return !covered && waivedBy.size() < SUPERVISORS_TO_WAIVE;
    }

    /** The first day on which a statement's line can be one of its payments. */
    public LocalDate firstDay() {
        return TradingDay.dateAt(from);
    }

    /** The last such day. */
    public LocalDate lastDay() {
        return TradingDay.dateAt(until).plusDays(DAYS_TO_BOOK);
    }

    /** The part of it in which Sluice itself was at work. */
    public LostTime upToRestore() {
        return new LostTime(
                channel,
                nextId,
                from,
                restoredAt,
                Objects.requireNonNullElse(restoredAt, until),
                currencies,
                waivedBy,
                covered);
    }

    public LostTime asCovered() {
        return new LostTime(channel, nextId, from, restoredAt, until, currencies, waivedBy, true);
    }

    public LostTime alsoWaivedBy(String supervisor) {
        return new LostTime(
                channel,
                nextId,
                from,
                restoredAt,
                until,
                currencies,
                Stream.concat(waivedBy.stream(), Stream.of(supervisor)).toList(),
                covered);
    }

    /** Adds it to a list, in place of what the list has said of it. */
    List<LostTime> replacing(List<LostTime> known) {
        Stream<LostTime> others =
                known.stream().filter(other -> !other.channel.equals(channel) || other.nextId != nextId);
        return Stream.concat(others, Stream.of(this)).toList();
    }

    /** Refuses whatever would pay on a channel that has one open. */
    public static void mustBeClosed(Settings settings, String channel) {
        for (LostTime lost : settings.lostTimes()) {
            if (lost.channel.equals(channel) && lost.open()) {
                throw Rejection.illegal(
                        ("The database has lost the time from %s to %s, in which %s may have paid. Reconcile its"
                                        + " statements of that time and resume it, or have two supervisors waive them.")
                                .formatted(Times.format(lost.from), Times.format(lost.until), channel));
            }
        }
    }

    @Override
    public boolean movesWaitingProcedures() {
        return !open();
    }
}
