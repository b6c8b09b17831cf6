package io.sluice.jobs;

import io.sluice.runtime.engine.Lookout;
import java.time.Instant;
import java.util.Optional;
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

    /**
     * For a routine that runs often and seldom finds anything: a {@linkplain Lookout question} that gives the business
     * time from which it has work, or nothing. The routine is then passed over until that time. The query may use the
     * routine's own row as {@code job}.
     */
    default Optional<String> workDue() {
        return Optional.empty();
    }

    /** When to run again, on the business clock, and from where. */
    record Next(Instant at, @Nullable String cursor) {}
}
