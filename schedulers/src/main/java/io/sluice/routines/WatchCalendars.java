package io.sluice.routines;

import io.sluice.jobs.Routine;
import io.sluice.rules.settings.CheckCalendars;
import io.sluice.runtime.engine.Engine;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Warns before a calendar runs out. */
record WatchCalendars(Engine engine, InstantSource clock) implements Routine {
    @Override
    public String name() {
        return "watch calendars";
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant began = clock.instant();
        // While a case is open it looks more often, so that an upload soon closes it.
        return engine.submit(new CheckCalendars())
                .map(covered -> new Next(began.plus(covered ? Duration.ofHours(1) : Duration.ofSeconds(10)), null));
    }
}
