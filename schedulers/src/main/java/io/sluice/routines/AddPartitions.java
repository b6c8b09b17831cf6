package io.sluice.routines;

import io.sluice.jobs.Routine;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import java.time.Duration;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Adds partitions to history before they are needed. No payment depends on it: the last partition takes any row. */
record AddPartitions(Database database, InstantSource clock) implements Routine {
    private static final Duration EVERY = Duration.ofMinutes(20);

    @Override
    public String name() {
        return "add partitions";
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        return database.background()
                .first("SELECT add_partitions()", Cells.reading(Cells::int4))
                .map(added -> new Next(clock.instant().plus(added == 0 ? EVERY : Duration.ZERO), null));
    }
}
