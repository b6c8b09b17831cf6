package io.sluice.routines;

import io.sluice.backoffice.matching.Reconciler;
import io.sluice.backoffice.matching.ReconciliationTable;
import io.sluice.jobs.Routine;
import io.sluice.storage.sql.Database;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Closes the differences that the books have since explained, as when an operator settles an open Procedure. */
record WatchDifferences(Database database, InstantSource clock, List<Reconciler> reconcilers) implements Routine {
    private static final Duration EVERY = Duration.ofSeconds(10);

    @Override
    public String name() {
        return "watch differences";
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant began = clock.instant();
        return ReconciliationTable.dueForRecheck(database.readers())
                .flatMapIterable(due -> reconcilers.stream()
                        .filter(one -> due.contains(one.channel().name()))
                        .toList())
                .concatMap(Reconciler::recheck)
                .then(Mono.just(new Next(began.plus(EVERY), null)));
    }
}
