package io.sluice.settings;

import java.time.Duration;
import java.util.Collections;
import java.util.List;

/**
 * The business times that are not a channel's or a market's own.
 *
 * @param manualWait how long a withdrawal on a manual channel can still be cancelled before it is deducted
 * @param unsentCase how long a bank may be out of reach before a case opens
 * @param refundCase how long a refund may take before a person takes over
 * @param slowPoll the longest gap between polls on the first day of an unknown outcome; an hour after that
 * @param pollAfterEnd for how long a bank is still asked about a Procedure that people have ended
 * @param calendarNotice how long before a calendar ends a case opens
 * @param hold how long a held transfer lasts, unless its caller says
 */
public record Timings(
        Duration manualWait,
        Duration unsentCase,
        Duration refundCase,
        Duration slowPoll,
        Duration pollAfterEnd,
        Duration calendarNotice,
        Duration hold) {

    public static final Timings DEFAULT = new Timings(
            Duration.ofSeconds(60),
            Duration.ofMinutes(10),
            Duration.ofDays(7),
            Duration.ofMinutes(5),
            Duration.ofDays(30),
            Duration.ofDays(30),
            Duration.ofDays(7));

    /** How soon to look again at something that has been awaited for a while. The gap grows with the wait, up to a limit. */
    public Duration nextLook(Duration waited, Duration soonest) {
        Duration longest = waited.toDays() == 0 ? slowPoll : Duration.ofHours(1);
        return Collections.max(List.of(soonest, Collections.min(List.of(waited.dividedBy(4), longest))));
    }
}
