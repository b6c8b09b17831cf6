package io.sluice.rules.reconciliation;

import io.sluice.money.Currency;
import io.sluice.rules.calendar.TradingDay;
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
