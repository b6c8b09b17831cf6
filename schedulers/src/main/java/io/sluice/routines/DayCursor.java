package io.sluice.routines;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/** The cursor of a routine that works through finished days: the first day that is not done. */
final class DayCursor {
    /** How long the clock may have been wrong. Days that were done meanwhile are only looked at again. */
    private static final int DAYS_REDONE = 7;

    private DayCursor() {}

    /**
     * A cursor past tomorrow was left by a clock that was ahead, and the days that it passed had not happened yet.
     * Tomorrow's may be another node's, whose clock has just passed midnight.
     */
    static LocalDate firstUndone(@Nullable String cursor, LocalDate today) {
        LocalDate day = cursor == null ? today : LocalDate.parse(cursor);
        return day.isAfter(today.plusDays(1)) ? today.minusDays(DAYS_REDONE) : day;
    }
}
