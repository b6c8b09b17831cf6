package io.sluice.routines;

import io.sluice.backoffice.books.DayTurnover;
import io.sluice.jobs.Routine;
import io.sluice.runtime.engine.Lookout;
import io.sluice.storage.sql.Database;
import java.time.Duration;
import java.time.InstantSource;
import java.util.Optional;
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
    public Optional<String> workDue() {
        return Optional.of(Lookout.dueIfAny(
                "SELECT FROM day_total_mark WHERE through < (SELECT max(id) FROM batch WHERE mac IS NOT NULL)"));
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        var next = new Next(clock.instant().plus(EVERY), null);
        return DayTurnover.catchUp(database.address()).thenReturn(next);
    }
}
