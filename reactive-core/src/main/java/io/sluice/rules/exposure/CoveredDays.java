package io.sluice.rules.exposure;

import static java.util.Objects.requireNonNullElse;

import io.sluice.money.Currency;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.settings.Settings;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which moments a channel's statements speak for.
 *
 * @param until by day and currency; the empty currency stands for all
 * @param grace how long before midnight things begin to be carried to the next day
 */
public record CoveredDays(Map<Map.Entry<LocalDate, String>, Instant> until, Duration grace) {

    /** Names the ends of the times that one channel's statements speak for. */
    public record Ends(String channel) implements Key<Map<Map.Entry<LocalDate, String>, Instant>> {}

    static CoveredDays of(Decision decision, String channel) {
        return new CoveredDays(
                requireNonNullElse(decision.find(new Ends(channel)), Map.of()),
                Settings.of(decision).statementGrace(channel));
    }

    /** Whether the statements must show a movement that the bank made at one of two moments, or between them. */
    public boolean due(@Nullable Instant earliest, Instant latest, Currency ccy) {
        return due(latest, ccy) && (earliest == null || due(earliest, ccy));
    }

    /** Whether a line came so late in its day that the books have until the next statement to catch up. */
    public boolean carries(Shown.Line line) {
        return line.late() && !reaches(line.day().plusDays(1), line.amount().ccy());
    }

    /** The same for an unfinished Procedure, whose line also counts as late if its last step was. */
    public boolean carries(Shown.Line line, Instant lastStep) {
        boolean sentLate = TradingDay.dateAt(lastStep).equals(line.day())
                && dueOn(lastStep).isAfter(line.day());
        return carries(new Shown.Line(line.day(), line.late() || sentLate, line.amount()));
    }

    /** The day on which a movement is reported if the bank has not shown it. */
    public LocalDate dueOn(Instant moment) {
        return TradingDay.dateAt(moment.plus(grace));
    }

    /** Whether the bank should have shown a movement by now. */
    public boolean due(Instant moment, Currency ccy) {
        return speaksFor(TradingDay.dateAt(moment), ccy, moment)
                && (speaksFor(dueOn(moment), ccy, moment)
                        || reaches(dueOn(moment).plusDays(1), ccy));
    }

    /** Whether there is a statement of this day or a later one. A day with no movements may never get its own. */
    public boolean reaches(LocalDate day, Currency ccy) {
        return speaksFor(day, ccy, Instant.MIN)
                || until.keySet().stream()
                        .anyMatch(covered ->
                                covered.getKey().isAfter(day) && speaksFor(covered.getKey(), ccy, Instant.MIN));
    }

    public boolean late(@Nullable LocalTime time) {
        return time != null && Duration.between(time, LocalTime.MAX).compareTo(grace) < 0;
    }

    private boolean speaksFor(LocalDate day, Currency ccy, Instant moment) {
        return Stream.of("", ccy.code())
                .map(code -> until.get(Map.entry(day, code)))
                .anyMatch(end -> end != null && !end.isBefore(moment));
    }
}
