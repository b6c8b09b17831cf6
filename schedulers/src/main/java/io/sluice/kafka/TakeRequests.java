package io.sluice.kafka;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.micrometer.tracing.Span;
import io.sluice.decision.Rejection;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.kernel.Wire;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.SqlFailures;
import io.sluice.storage.store.CaseTable;
import io.sluice.tracing.Traces;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.common.header.Header;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.kafka.receiver.ReceiverRecord;
import reactor.util.retry.Retry;
import reactor.util.retry.RetryBackoffSpec;

/**
 * Reads requests from Kafka, on every node. An offset is acknowledged only once all that came with it is committed, or
 * has its case and its dead letter. So a request may be read twice. If it was carried out, its idempotency key makes
 * that harmless. If it has a case it stays refused, since its sender may by now have sent another in its place.
 */
public final class TakeRequests implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(TakeRequests.class);

    /** Which topic holds which kind of request, and where those go that are refused. */
    public record Topics(Map<String, Request.Kind> requests, String deadLetters) {}

    private final Engine engine;
    private final Database database;
    private final Cluster cluster;
    private final Topics topics;
    private final Traces traces;
    private final LongAdder taken = new LongAdder();
    private final LongAdder deadLetters = new LongAdder();
    private volatile Disposable reading = Disposables.disposed();

    public TakeRequests(Engine engine, Database database, Cluster cluster, Topics topics, Traces traces) {
        this.engine = engine;
        this.database = database;
        this.cluster = cluster;
        this.topics = topics;
        this.traces = traces;
    }

    /** The desk carries a request out, or fails with a {@link Rejection}. */
    public void start(Function<Request, Mono<?>> desk) {
        reading = cluster.receive(topics.requests().keySet())
                .concatMap(records -> takeAll(records, desk))
                .retryWhen(patiently("Reading requests from Kafka"))
                .subscribe();
    }

    public long taken() {
        return taken.sum();
    }

    public long deadLetters() {
        return deadLetters.sum();
    }

    /** Leaves the group, whose other members read again what is not acknowledged. */
    @Override
    public void close() {
        reading.dispose();
    }

    private Mono<Void> takeAll(List<ReceiverRecord<byte[], byte[]>> records, Function<Request, Mono<?>> desk) {
        return casesOf(records)
                .flatMapMany(cases -> Flux.fromIterable(records).flatMapSequential(record -> {
                    Case refused = cases.get(DeadLetter.caseId(record));
                    return refused == null ? take(record, desk) : Mono.just(DeadLetter.recorded(record, refused));
                }))
                .collectList()
                .flatMap(this::bury)
                // Acknowledging an offset acknowledges all before it, so none is until all are done.
                .then(Mono.fromRunnable(
                        () -> records.forEach(record -> record.receiverOffset().acknowledge())));
    }

    private Mono<Map<CaseId, Case>> casesOf(List<ReceiverRecord<byte[], byte[]>> records) {
        List<CaseId> ids = records.stream().map(DeadLetter::caseId).toList();
        return Mono.defer(() -> CaseTable.find(database.background(), ids))
                .retryWhen(patiently("Looking for requests that were refused before"))
                .map(cases -> cases.stream().collect(Collectors.toMap(Case::id, Function.identity())));
    }

    private Mono<DeadLetter> take(ConsumerRecord<byte[], byte[]> record, Function<Request, Mono<?>> desk) {
        String traceparent = headers(record, Traces.HEADER).stream().findFirst().orElse(null);
        return traces.request(Span.Kind.CONSUMER, traceparent, span -> {
                    span.name("process " + record.topic());
                    return Mono.defer(() -> desk.apply(request(record)).then())
                            .retryWhen(backoff().filter(TakeRequests::passing));
                })
                .then(Mono.<DeadLetter>fromRunnable(taken::increment))
                .onErrorResume(failure -> openCase(refusal(record, failure)));
    }

    private Request request(ConsumerRecord<byte[], byte[]> record) {
        return new Request(
                requireNonNull(topics.requests().get(record.topic())),
                headers(record, Request.KEY_HEADER),
                Objects.requireNonNullElse(record.value(), new byte[0]));
    }

    /** At once, so that people and other nodes know of the refusal even if its letter cannot be written. */
    private Mono<DeadLetter> openCase(DeadLetter letter) {
        return engine.submit(letter.asCase())
                .retryWhen(backoff().filter(TakeRequests::passing))
                .thenReturn(letter);
    }

    private Mono<Void> bury(List<DeadLetter> letters) {
        if (letters.isEmpty()) {
            return Mono.empty();
        }
        return cluster.producing(producer -> producer.send(letters.stream()
                        .map(letter -> letter.asRecord(topics.deadLetters()))
                        .toList()))
                .retryWhen(patiently("Writing to " + topics.deadLetters()))
                .then(Mono.fromRunnable(() -> deadLetters.add(letters.size())));
    }

    private static DeadLetter refusal(ConsumerRecord<byte[], byte[]> record, Throwable failure) {
        if (failure instanceof Rejection rejection) {
            return new DeadLetter(record, Wire.name(rejection.code()), String.valueOf(rejection.getMessage()));
        }
        LOG.error("A request from {} failed", record.topic(), failure);
        return new DeadLetter(record, "internal_error", "Sluice failed. Its log says why.");
    }

    private static boolean passing(Throwable failure) {
        return failure instanceof Rejection rejection
                ? rejection.code() == Rejection.Code.UNAVAILABLE
                : SqlFailures.outage(failure);
    }

    /** Names count in any letter case, as in HTTP. Bytes that are not UTF-8 read as NUL, which no key may hold. */
    private static List<String> headers(ConsumerRecord<byte[], byte[]> record, String name) {
        List<String> values = new ArrayList<>();
        for (Header header : record.headers()) {
            if (header.key().equalsIgnoreCase(name) && header.value() != null) {
                String text = new String(header.value(), UTF_8);
                values.add(Arrays.equals(text.getBytes(UTF_8), header.value()) ? text : "\0");
            }
        }
        return values;
    }

    private static RetryBackoffSpec backoff() {
        return Retry.backoff(Long.MAX_VALUE, Duration.ofMillis(200)).maxBackoff(Duration.ofSeconds(10));
    }

    private static Retry patiently(String work) {
        return backoff()
                .doBeforeRetry(retry ->
                        LOG.warn("{} failed, and will be tried again: {}", work, Cluster.explain(retry.failure())));
    }
}
