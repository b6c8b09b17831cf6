package io.sluice.rules.calendar;

import io.sluice.rules.kernel.Setting;
import java.time.LocalDate;
import java.util.List;

/**
 * One exchange's weekday closures and half days in one year.
 *
 * @param provisional not yet checked against the exchange's own notice
 */
public record CalendarYear(Exchange exchange, int year, boolean provisional, List<Day> days) implements Setting {
    /** A half day is an ordinary trading day, and is listed only for people to see. */
    public enum Kind {
        CLOSED,
        HALF_DAY
    }

    public record Day(LocalDate date, Kind kind, String name) {}

    @Override
    public boolean movesWaitingProcedures() {
        return true;
    }
}
