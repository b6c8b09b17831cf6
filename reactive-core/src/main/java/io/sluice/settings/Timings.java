package io.sluice.settings;

import java.time.Duration;

/**
 * The business times that are not a channel's or a market's own.
 *
 * @param manualWait how long a withdrawal on a manual channel can still be cancelled before it is deducted
 * @param unsentCase how long a bank may be out of reach before a case opens
 * @param refundCase how long a refund may take before a person takes over
 * @param slowPoll the longest gap between polls on the first day of an unknown outcome; an hour after that
 * @param pollAfterEnd for how long a bank is still asked about a Procedure that people have ended
 * @param calendarNotice how long before a calendar ends a case opens
 */
public record Timings(
        Duration manualWait,
        Duration unsentCase,
        Duration refundCase,
        Duration slowPoll,
        Duration pollAfterEnd,
        Duration calendarNotice) {

    public static final Timings DEFAULT = new Timings(
            Duration.ofSeconds(60),
            Duration.ofMinutes(10),
            Duration.ofDays(7),
            Duration.ofMinutes(5),
            Duration.ofDays(30),
            Duration.ofDays(30));
}
