package io.sluice.routines;

import io.sluice.jobs.Routine;
import io.sluice.rules.settings.CheckCalendars;
import io.sluice.runtime.node.Node;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Warns before a calendar runs out. */
record WatchCalendars(Node node) implements Routine {
    @Override
    public String name() {
        return "watch calendars";
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant began = node.clock().instant();
        // While a case is open it looks more often, so that an upload soon closes it.
        return node.engine()
                .submit(new CheckCalendars())
                .map(covered -> new Next(began.plus(covered ? Duration.ofHours(1) : Duration.ofSeconds(10)), null));
    }
}
