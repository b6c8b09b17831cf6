package io.sluice.events;

import org.jspecify.annotations.Nullable;

/** Which events a client wants. What is null does not narrow them. */
public record EventFilter(
        @Nullable String procedureId,
        @Nullable String userId,
        @Nullable String accountId,
        @Nullable String bizType,
        @Nullable String channel,
        @Nullable String status) {

    public static final EventFilter EVERYTHING = new EventFilter(null, null, null, null, null, null);

    /** A status matches the old or the new state, so that a dashboard sees a row leave. */
    boolean accepts(Frame frame) {
        EventFilter event = frame.about();
        return matches(procedureId, event.procedureId)
                && (matches(userId, event.userId) || frame.otherUsers().contains(userId))
                && (matches(accountId, event.accountId) || frame.otherAccounts().contains(accountId))
                && matches(bizType, event.bizType)
                && matches(channel, event.channel)
                && (matches(status, event.status) || matches(status, frame.fromStatus()));
    }

    private static boolean matches(@Nullable String wanted, @Nullable String value) {
        return wanted == null || wanted.equals(value);
    }
}
