package io.sluice.perf.gatling;

import io.netty.handler.codec.http.HttpMethod;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Notes the node's heap and jobs once a minute, and keeps a reconciliation running beside a mixed day. */
final class Watch implements AutoCloseable {
    private static final Duration MINUTE = Duration.ofMinutes(1);
    private static final int MINUTES_BETWEEN_COLLECTIONS = 5;

    /**
     * One minute of a run.
     *
     * @param liveHeapMegabytes after a forced collection, in every fifth minute of the suite's own node
     * @param jobs rows in the job table, with {@code jobKilobytes} its size on disk; 0 unless the database is the suite's own
     */
    record Minute(
            Tally.Figures requests,
            @Nullable Double liveHeapMegabytes,
            long jobs,
            long jobKilobytes,
            int reconciliations) {}

    private final Run run;
    private final List<Minute> minutes = new CopyOnWriteArrayList<>();
    private final AtomicInteger reconciliations = new AtomicInteger();
    private final Disposable work;

    Watch(Run run) {
        this.run = run;
        Flux<?> noting = Flux.interval(run.warmUp().plus(MINUTE), MINUTE)
                .onBackpressureDrop()
                .concatMap(tick -> Mono.fromCallable(this::minute).subscribeOn(Schedulers.boundedElastic()), 0)
                .doOnNext(minutes::add);
        Flux<?> reconciling = run.workload() == Workload.MIXED
                ? Flux.interval(run.warmUp().dividedBy(2), MINUTE)
                        .onBackpressureDrop()
                        .concatMap(tick -> reconcile(), 0)
                : Flux.empty();
        work = Flux.merge(noting, reconciling)
                .subscribe(null, failure -> System.err.println("The watch has stopped: " + failure));
    }

    List<Minute> minutes() {
        return minutes;
    }

    @Override
    public void close() {
        work.dispose();
    }

    private Minute minute() throws IOException, InterruptedException {
        Cluster cluster = run.target().cluster();
        return new Minute(
                run.tally().lately(),
                cluster != null && minutes.size() % MINUTES_BETWEEN_COLLECTIONS == 0
                        ? cluster.nodes().get(0).liveHeapMegabytes()
                        : null,
                ask("SELECT count(*) FROM job"),
                ask("SELECT pg_total_relation_size('job') / 1024"),
                reconciliations.get());
    }

    private long ask(String sql) {
        Cluster cluster = run.target().cluster();
        if (cluster == null) {
            return 0;
        }
        try (var session = new BulkSession(cluster.database())) {
            return session.one(sql, Cells::int8);
        }
    }

    /** The simulated bank's statement of today so far. A real bank's is not the suite's to fetch. */
    private Mono<?> reconcile() {
        Cluster cluster = run.target().cluster();
        String channel = run.market().payers().keySet().iterator().next();
        LocalDate today = TradingDay.dateAt(Instant.now());
        ApiClient supervisor = run.target().supervisor();
        return (cluster == null ? Mono.just(run.target().admin()) : cluster.bankCounter())
                .flatMap(bank -> bank.send(
                        HttpMethod.GET,
                        "/sandbox/banks/%s/statement?format=csv&date=%s".formatted(channel, today),
                        "",
                        Map.of()))
                .filter(ApiClient.Reply::ok)
                .flatMap(file -> supervisor.send(
                        HttpMethod.POST,
                        "/v1/reconciliations?channel=%s&date=%s".formatted(channel, today),
                        file.text(),
                        Map.of("Content-Type", "text/csv")))
                .filter(ApiClient.Reply::ok)
                .doOnNext(started -> reconciliations.incrementAndGet());
    }
}
