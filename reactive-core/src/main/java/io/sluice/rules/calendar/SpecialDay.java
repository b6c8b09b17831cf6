package io.sluice.rules.calendar;

import io.sluice.rules.kernel.Setting;
import java.time.LocalDate;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;

/**
 * An admin's word on one market's day, over and above the yearly calendars: a sudden closure, or its own cut-off. With
 * neither, the day is as the yearly calendars say.
 */
public record SpecialDay(
        Market market,
        LocalDate date,
        boolean closed,
        @Nullable LocalTime cutOff) implements Setting {

    @Override
    public boolean movesWaitingProcedures() {
        return true;
    }
}
