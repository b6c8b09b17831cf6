package io.sluice.relay;

import io.sluice.runtime.feed.Event;
import java.time.Duration;
import java.util.List;
import reactor.core.publisher.Mono;

/** Another system that is given the feed. */
public interface Follower {
    /** Its row in {@code feed_follower}. */
    String name();

    /** If not, the feed's Flows are not even read for it. */
    default boolean wantsProcedures() {
        return true;
    }

    default boolean wants(Event event) {
        return true;
    }

    /** The most events in one delivery, and so the most that a crash makes it get twice. */
    int eventsAtOnce();

    /** How long events may gather for it once it has caught up. */
    Duration rest();

    /** Completes once the other system has them all. It is also called with none, before its place moves past unwanted ones. */
    Mono<Void> deliver(List<CloudEvent> events);
}
