package io.sluice.runtime.node;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.engine.Loop;
import io.sluice.runtime.engine.WakeUps;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.ProcedureTable;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import reactor.core.publisher.Mono;
import reactor.core.publisher.Sinks;

/** Holds callers until their Procedure ends, or waits for a person or a date. */
public final class Waiters implements AutoCloseable {
    /** This node's own commits are heard at once. Another node's are found by looking. */
    private static final Duration LOOK_EVERY = Duration.ofMillis(250);

    private record Waiter(AtomicReference<Procedure> latest, Sinks.One<Procedure> done) {}

    private final Map<ProcedureId, List<Waiter>> waiters = new ConcurrentHashMap<>();
    private final Loop look;
    private volatile boolean closed;

    public Waiters(Engine engine, Database database, WakeUps wakeUps) {
        engine.afterCommit(facts -> {
            if (!waiters.isEmpty()) {
                facts.changed().values().forEach(value -> {
                    if (value instanceof Procedure procedure) {
                        saw(procedure);
                    }
                });
            }
        });
        look = new Loop("Looking for finished Procedures", LOOK_EVERY, () -> look(database));
        wakeUps.whenHeard(WakeUps.Kind.FEED, look::nudge);
        look.start();
    }

    /** The Procedure once it is at rest, or as it is when the time is up. */
    public Mono<Procedure> untilAtRest(Procedure procedure, Duration atMost) {
        if (procedure.atRest() || atMost.isZero()) {
            return Mono.just(procedure);
        }
        return Mono.defer(() -> {
            var waiter = new Waiter(new AtomicReference<>(procedure), Sinks.one());
            waiters.merge(
                    procedure.id(),
                    List.of(waiter),
                    (others, one) ->
                            Stream.concat(others.stream(), one.stream()).toList());
            if (closed) {
                release(waiter, procedure);
            }
            return waiter.done()
                    .asMono()
                    .timeout(atMost, Mono.fromSupplier(waiter.latest()::get))
                    .doFinally(signal -> waiters.computeIfPresent(procedure.id(), (id, all) -> {
                        List<Waiter> others = all.stream()
                                .filter(other -> !other.equals(waiter))
                                .toList();
                        return others.isEmpty() ? null : others;
                    }));
        });
    }

    /** Answers everyone with their Procedure as it is, also those who come later. */
    @Override
    public void close() {
        closed = true;
        look.close();
        waiters.values().forEach(all -> all.forEach(waiter -> release(waiter, latest(waiter))));
    }

    private Mono<Boolean> look(Database database) {
        Map<ProcedureId, Integer> known = new HashMap<>();
        waiters.forEach((id, all) ->
                all.forEach(waiter -> known.merge(id, latest(waiter).revision(), Math::min)));
        return known.isEmpty()
                ? Mono.empty()
                : ProcedureTable.findChanged(database.background(), known)
                        .doOnNext(changed -> changed.forEach(this::saw))
                        .thenReturn(false);
    }

    private void saw(Procedure procedure) {
        for (Waiter waiter : waiters.getOrDefault(procedure.id(), List.of())) {
            waiter.latest()
                    .accumulateAndGet(procedure, (one, other) -> one.revision() > other.revision() ? one : other);
            if (procedure.atRest() && latest(waiter).revision() == procedure.revision()) {
                release(waiter, procedure);
            }
        }
    }

    private static Procedure latest(Waiter waiter) {
        return requireNonNull(waiter.latest().get());
    }

    @SuppressWarnings("CheckReturnValue") // A second release fails, and the first one stands.
    private static void release(Waiter waiter, Procedure procedure) {
        waiter.done().tryEmitValue(procedure);
    }
}
