package io.sluice.routines;

import io.sluice.backoffice.imports.ImportRun;
import io.sluice.backoffice.imports.ImportTable;
import io.sluice.jobs.Routine;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.engine.Lookout;
import io.sluice.storage.sql.Database;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Applies the imports that a supervisor has approved. */
record ApplyImports(Engine engine, Database database, InstantSource clock) implements Routine {
    private static final Duration EVERY = Duration.ofSeconds(1);

    @Override
    public String name() {
        return "apply imports";
    }

    @Override
    public Optional<String> workDue() {
        return Optional.of(Lookout.dueIfAny("""
                SELECT FROM firm_import WHERE NOT finished AND (
                    SELECT bool_or(state = 'APPROVED') FROM review WHERE transaction_id = 'import-' || firm_import.id)"""));
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant began = clock.instant();
        return ImportTable.approved(database.readers())
                .flatMapIterable(reviews -> reviews)
                .concatMap(review -> ImportRun.of(engine, database, review))
                .then(Mono.just(new Next(began.plus(EVERY), null)));
    }
}
