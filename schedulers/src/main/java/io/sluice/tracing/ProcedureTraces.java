package io.sluice.tracing;

import static java.util.Objects.requireNonNull;

import io.micrometer.tracing.Span;
import io.micrometer.tracing.TraceContext;
import io.micrometer.tracing.propagation.Propagator;
import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.WakeProcedure;
import io.sluice.runtime.engine.CommitObserver;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.engine.Loop;
import io.sluice.runtime.feed.Cursor;
import io.sluice.runtime.feed.Event;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Statements;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * Puts all that happens to a Procedure into the trace of the request that made it. Commits are shared, and later steps
 * run on any node, so no context can be handed along. Each step is noted with its times, and becomes a span afterwards.
 */
public final class ProcedureTraces implements Traces, CommitObserver, AutoCloseable {
    /** Further steps are dropped: tracing never holds up money. */
    private static final int MAX_NOTED = 100_000;

    private static final int STEPS_AT_ONCE = 5000;
    private static final String PROCEDURE_TAG = "sluice.procedure_id";

    private record Step(long procedure, String name, String result, Instant start, Instant end) {}

    private final Propagator propagator;
    private final Statements database;
    private final BlockingQueue<Step> noted = new LinkedBlockingQueue<>(MAX_NOTED);
    private final Loop spans = new Loop("Tracing", Duration.ofMillis(250), this::makeSpans);
    private final Loop pruning;

    public ProcedureTraces(Engine engine, Database database, Switchboard switchboard, Propagator propagator) {

        this.propagator = propagator;
        this.database = database.background();
        pruning = new Loop(
                "Forgetting old traces",
                Duration.ofMinutes(10),
                () -> TraceTable.prune(this.database).map(removed -> removed > 0));
        engine.showCommitsTo(this);
        switchboard.afterCall((call, result, startNanos) -> note(
                call.procedure().id(), Wire.name(call.kind()) + " " + call.channel(), Wire.name(result), startNanos));
        spans.start();
        pruning.start();
    }

    @Override
    public <T> Mono<T> request(Span.Kind kind, @Nullable String traceparent, Function<Span, Mono<T>> work) {
        return Mono.using(
                () -> under(traceparent).kind(kind).start(),
                span -> work.apply(span)
                        // A failure's message may quote the request.
                        .doOnError(failure -> span.tag(
                                "error.type",
                                failure instanceof Rejection rejection
                                        ? Wire.name(rejection.code())
                                        : failure.getClass().getSimpleName()))
                        .contextWrite(context -> context.put(TraceContext.class, span.context())),
                Span::end);
    }

    @Override
    public Mono<?> committing(Statements transaction, List<Accepted> commands) {
        Map<Long, String> started = new HashMap<>();
        for (Accepted accepted : commands) {
            if (accepted.result() instanceof Created<?> created
                    && created.first()
                    && created.value() instanceof Procedure procedure) {
                accepted.context()
                        .<TraceContext>getOrEmpty(TraceContext.class)
                        .filter(request -> Boolean.TRUE.equals(request.sampled()))
                        .ifPresent(request -> started.put(procedure.id().value(), traceparent(request)));
            }
        }
        return started.isEmpty() ? Mono.empty() : TraceTable.insert(transaction, started);
    }

    @Override
    public void committed(Facts facts, List<Accepted> commands, long beganNanos) {
        for (Accepted accepted : commands) {
            if (accepted.command() instanceof WakeProcedure && accepted.result() instanceof Procedure procedure) {
                note(procedure.id(), "job", procedure.state().label(), accepted.queuedNanos());
            }
        }
        for (Object changed : facts.changed().values()) {
            if (changed instanceof Procedure procedure) {
                note(procedure.id(), "commit", procedure.state().label(), beganNanos);
            }
        }
    }

    @Override
    public Mono<Map<Cursor, String>> publishing(List<Event> events, String follower) {
        Map<Cursor, Long> procedures = new LinkedHashMap<>();
        for (Event event : events) {
            String id = event.text("procedure_id");
            if (id != null) {
                procedures.put(event.cursor(), Long.parseLong(id));
            }
        }
        return TraceTable.find(database, Set.copyOf(procedures.values())).map(requests -> {
            Map<Cursor, String> parents = new HashMap<>();
            procedures.forEach((cursor, procedure) -> {
                String request = requests.get(procedure);
                if (request != null) {
                    Span span = under(request)
                            .name("publish " + follower)
                            .kind(Span.Kind.PRODUCER)
                            .tag(PROCEDURE_TAG, procedure.toString())
                            .tag("cloudevents.event_id", cursor.toString())
                            .start();
                    parents.put(cursor, traceparent(span.context()));
                    span.end();
                }
            });
            return parents;
        });
    }

    @Override
    public void close() {
        pruning.close();
        spans.close();
        makeSpans().timeout(Duration.ofSeconds(2)).onErrorComplete().block();
    }

    private void note(ProcedureId procedure, String name, String result, long startNanos) {
        Instant now = Instant.now();
        noted.offer(new Step(procedure.value(), name, result, now.minusNanos(System.nanoTime() - startNanos), now));
    }

    private Mono<Boolean> makeSpans() {
        List<Step> steps = new ArrayList<>();
        noted.drainTo(steps, STEPS_AT_ONCE);
        return TraceTable.find(database, steps.stream().map(Step::procedure).collect(Collectors.toSet()))
                .map(requests -> {
                    for (Step step : steps) {
                        String request = requests.get(step.procedure());
                        if (request != null) {
                            under(request)
                                    .name(step.name())
                                    .tag(PROCEDURE_TAG, Long.toString(step.procedure()))
                                    .tag("sluice.result", step.result())
                                    .startTimestamp(ColumnArray.micros(step.start()), TimeUnit.MICROSECONDS)
                                    .start()
                                    .end(ColumnArray.micros(step.end()), TimeUnit.MICROSECONDS);
                        }
                    }
                    return steps.size() == STEPS_AT_ONCE;
                });
    }

    /** With no parent, or one that cannot be read, it starts a trace. */
    private Span.Builder under(@Nullable String traceparent) {
        Map<String, String> headers = traceparent == null ? Map.of() : Map.of(HEADER, traceparent);
        return propagator.extract(headers, Map::get);
    }

    private String traceparent(TraceContext span) {
        Map<String, String> headers = new HashMap<>();
        propagator.inject(span, headers, (carrier, name, value) -> headers.put(name, value));
        return requireNonNull(headers.get(HEADER));
    }
}
