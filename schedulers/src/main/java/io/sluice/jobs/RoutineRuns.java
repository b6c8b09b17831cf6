package io.sluice.jobs;

import io.sluice.runtime.engine.Loop;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.JobTable;
import io.sluice.storage.store.JobTable.Lease;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/** The routines that this node is running. Each runs only for as long as the node is sure of its lease. */
final class RoutineRuns implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(RoutineRuns.class);
    private static final Duration RETRY = Duration.ofSeconds(30);
    private static final Duration RENEW_EVERY = JobTable.LEASE.dividedBy(6);

    /** Well before the lease runs out for others. */
    private static final Duration UNSURE_AFTER = JobTable.LEASE.multipliedBy(2).dividedBy(3);

    private final Statements database;
    private final InstantSource clock;
    private final Sinks.Empty<Void> stopping = Sinks.empty();
    private final Map<Lease, CompletableFuture<?>> running = new ConcurrentHashMap<>();

    /** Each is told after every renewal whether its lease was among those renewed. */
    private final Map<Lease, Sinks.Many<Boolean>> held = new ConcurrentHashMap<>();

    private final Loop renewals = new Loop("Renewing the routines' leases", RENEW_EVERY, this::renew);

    RoutineRuns(Statements database, InstantSource clock) {
        this.database = database;
        this.clock = clock;
    }

    void startRenewing() {
        renewals.start();
    }

    /** The listener is told when the routine is next due, once that is stored. */
    @SuppressWarnings("FutureReturnValueIgnored") // The run ends in no error, and close() waits for it.
    void start(Routine routine, Lease lease, Consumer<Instant> planned) {
        Instant began = clock.instant();
        Mono<Routine.Next> work = Mono.defer(() -> routine.run(lease.cursor())).onErrorResume(failure -> {
            LOG.warn("{} failed, and will be tried again: {}", routine.name(), failure.toString());
            return again(lease, RETRY);
        });
        Mono<Routine.Next> interrupted =
                Mono.firstWithSignal(stopping.asMono(), leaseLost(lease)).then(again(lease, Duration.ZERO));
        CompletableFuture<Long> run = Mono.firstWithSignal(interrupted, work)
                // The clock may have jumped either way during the run.
                .flatMap(next -> JobTable.finish(
                                database,
                                lease,
                                Collections.max(List.of(began, clock.instant())),
                                next.at(),
                                next.cursor())
                        .doOnNext(rows -> planned.accept(next.at())))
                .onErrorComplete()
                .toFuture();
        running.put(lease, run);
        run.whenComplete((finished, failure) -> running.remove(lease));
    }

    /** Cancels them and gives their leases back, so that another node takes over at once. */
    @Override
    public void close() {
        stopping.emitEmpty(Sinks.EmitFailureHandler.FAIL_FAST);
        Mono.fromFuture(CompletableFuture.allOf(running.values().toArray(CompletableFuture<?>[]::new)))
                .timeout(Duration.ofSeconds(5), Mono.empty())
                .block();
        renewals.close();
    }

    /** Has the lease renewed, and completes once another node has it or may soon. */
    private Mono<Void> leaseLost(Lease lease) {
        Sinks.Many<Boolean> renewed = Sinks.many().unicast().onBackpressureBuffer();
        return renewed.asFlux()
                .doFirst(() -> held.put(lease, renewed))
                .timeout(UNSURE_AFTER, Mono.just(false))
                .takeUntil(kept -> !kept)
                .doFinally(signal -> held.remove(lease))
                .then();
    }

    @SuppressWarnings("CheckReturnValue") // A run that has ended meanwhile need not hear.
    private Mono<Boolean> renew() {
        Map<Lease, Sinks.Many<Boolean>> asked = Map.copyOf(held);
        return asked.isEmpty()
                ? Mono.empty()
                : JobTable.renew(database, asked.keySet())
                        .doOnNext(kept -> asked.forEach((lease, run) -> run.tryEmitNext(kept.contains(lease))))
                        .thenReturn(false);
    }

    private Mono<Routine.Next> again(Lease lease, Duration after) {
        return Mono.fromSupplier(() -> new Routine.Next(clock.instant().plus(after), lease.cursor()));
    }
}
