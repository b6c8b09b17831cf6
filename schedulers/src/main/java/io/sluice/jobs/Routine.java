package io.sluice.jobs;

import java.time.Instant;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Recurring work that one node at a time does. */
public interface Routine {
    /** The same on every node. */
    String name();

    /**
     * Does the work once. If it fails, or the node dies, it is run again with the same cursor, so it must be safe to
     * repeat.
     *
     * @param cursor what the last run left; null the first time
     */
    Mono<Next> run(@Nullable String cursor);

    /** When to run again, on the business clock, and from where. */
    record Next(Instant at, @Nullable String cursor) {}
}
