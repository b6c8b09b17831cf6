package io.sluice.routines;

import io.sluice.jobs.Routine;
import io.sluice.rules.review.Router;
import io.sluice.rules.settings.Duty;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.engine.Lookout;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.ReviewTable;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collection;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Gives waiting reviews to the reviewers on duty. */
record RouteReviews(Engine engine, Database database, InstantSource clock, CurrentSettings currentSettings)
        implements Routine {
    private static final Duration EVERY = Duration.ofSeconds(1);
    private static final int REVIEWS_AT_ONCE = 500;

    @Override
    public String name() {
        return "route reviews";
    }

    @Override
    public Optional<String> workDue() {
        return Optional.of(Lookout.dueIfAny("SELECT FROM review WHERE state IN ('PENDING', 'ESCALATED')"));
    }

    /** The cursor counts the reviews at the front that nobody on duty may take, so that they hide none behind them. */
    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant began = clock.instant();
        int skip = cursor == null ? 0 : Integer.parseInt(cursor);
        return currentSettings
                .read()
                .map(settings -> settings.onDuty().values())
                .filter(onDuty -> !onDuty.isEmpty())
                .flatMap(onDuty -> route(onDuty, skip))
                .map(passedOver -> new Next(began, Integer.toString(skip + passedOver)))
                .defaultIfEmpty(new Next(began.plus(EVERY), null));
    }

    /** Empty once it has seen the last waiting review; otherwise how many it passed over. */
    private Mono<Integer> route(Collection<Duty> onDuty, int skip) {
        Statements readers = database.readers();
        boolean supervisors = onDuty.stream().anyMatch(Duty::supervisor);
        return ReviewTable.unassigned(readers, supervisors, skip, REVIEWS_AT_ONCE)
                .filter(waiting -> !waiting.isEmpty())
                .flatMap(waiting -> ReviewTable.load(readers)
                        .flatMapIterable(load -> Router.route(waiting, onDuty, load))
                        .flatMap(assignment -> engine.submit(assignment))
                        .count()
                        .filter(assigned -> waiting.size() == REVIEWS_AT_ONCE)
                        .map(assigned -> waiting.size() - assigned.intValue()));
    }
}
