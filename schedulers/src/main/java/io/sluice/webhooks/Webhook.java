package io.sluice.webhooks;

import io.sluice.relay.FollowerTable;
import io.sluice.rules.procedure.State;
import io.sluice.runtime.feed.Event;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One receiver, and the events that it gets.
 *
 * @param revision counts changes. Deliveries start afresh with each.
 * @param previousSecretUntil by the real clock
 */
public record Webhook(
        long id,
        int revision,
        Instant createdAt,
        boolean paused,
        String url,
        List<String> eventTypes,
        String description,
        String secretCipher,
        @Nullable String previousSecretCipher,
        Instant previousSecretUntil,
        FollowerTable.Place place) {

    /** Each kind of event, and Procedure events by the status that they leave it in. */
    public static final List<String> EVENT_TYPES = Stream.concat(
                    Event.PUBLISHED.stream(),
                    Arrays.stream(State.values()).map(state -> Event.PROCEDURE + "." + state.status()))
            .distinct()
            .sorted()
            .toList();

    boolean wants(Event event) {
        return eventTypes.contains(event.name()) || eventTypes.contains(event.name() + "." + event.text("status"));
    }

    /** A URL may hold a secret. */
    @Override
    public String toString() {
        return place.name();
    }
}
