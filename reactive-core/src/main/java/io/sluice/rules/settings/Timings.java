package io.sluice.rules.settings;

import java.time.Duration;
import java.time.LocalTime;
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
 * @param stuckStep how long an automatic step may keep failing before a case opens
 * @param nightlyChecks when, in Hong Kong, the books and the merchants are checked
 * @param busyAttempts how often a bank that says it is busy is tried before the outcome is in doubt
 */
public record Timings(
        Duration manualWait,
        Duration unsentCase,
        Duration refundCase,
        Duration slowPoll,
        Duration pollAfterEnd,
        Duration calendarNotice,
        Duration hold,
        Duration stuckStep,
        LocalTime nightlyChecks,
        int busyAttempts) {

    public static final Timings DEFAULT = new Timings(
            Duration.ofSeconds(60),
            Duration.ofMinutes(10),
            Duration.ofDays(7),
            Duration.ofMinutes(5),
            Duration.ofDays(30),
            Duration.ofDays(30),
            Duration.ofDays(7),
            Duration.ofMinutes(1),
            LocalTime.of(2, 0),
            3);

    /** How soon to look again at something that has been awaited for a while. The gap grows with the wait, up to a limit. */
    public Duration nextLook(Duration waited, Duration soonest) {
        Duration longest = waited.toDays() == 0 ? slowPoll : Duration.ofHours(1);
        return Collections.max(List.of(soonest, Collections.min(List.of(waited.dividedBy(4), longest))));
    }
}
