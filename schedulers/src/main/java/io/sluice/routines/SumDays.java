package io.sluice.routines;

import io.sluice.backoffice.books.DayTurnover;
import io.sluice.jobs.Routine;
import io.sluice.storage.sql.Database;
import java.time.Duration;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Adds the newest postings to their days' totals. */
record SumDays(Database database, InstantSource clock) implements Routine {
    private static final Duration EVERY = Duration.ofMinutes(1);

    @Override
    public String name() {
        return "sum days";
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        var next = new Next(clock.instant().plus(EVERY), null);
        return DayTurnover.catchUp(database.address()).thenReturn(next);
    }
}
