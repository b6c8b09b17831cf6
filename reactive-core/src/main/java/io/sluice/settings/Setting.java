package io.sluice.settings;

import io.sluice.calendar.CalendarYear;
import io.sluice.calendar.SpecialDay;
import io.sluice.decision.Effect;

/** One change that people make while Sluice runs. A later one about the same thing replaces it. */
public interface Setting extends Effect {
    /** Whether Procedures that wait for a date or a channel must be looked at again. */
    default boolean movesWaitingProcedures() {
        return this instanceof CalendarYear || this instanceof SpecialDay || this instanceof ChannelPause;
    }
}
