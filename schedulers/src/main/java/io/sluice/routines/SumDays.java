package io.sluice.routines;

import io.sluice.backoffice.books.ActivitySums;
import io.sluice.backoffice.books.DayTurnover;
import io.sluice.jobs.Routine;
import io.sluice.runtime.engine.Lookout;
import io.sluice.storage.sql.Database;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Adds the newest postings to their days' totals, and the newest Procedures to the overview's sums. */
record SumDays(Database database, InstantSource clock) implements Routine {
    private static final Duration EVERY = Duration.ofMinutes(1);

    /** Reports read for themselves whatever has not been summed, so a crowd is followed closely. */
    private static final Duration IN_A_CROWD = Duration.ofSeconds(5);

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
        Instant now = clock.instant();
        return DayTurnover.catchUp(database.address())
                .then(ActivitySums.catchUp(database.address(), now))
                .map(blocks -> new Next(now.plus(blocks > 1 ? IN_A_CROWD : EVERY), null));
    }
}
