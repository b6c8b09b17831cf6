package io.sluice.metrics;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.MultiGauge;
import io.micrometer.core.instrument.Tags;
import io.sluice.kafka.PublishEvents;
import io.sluice.relay.FollowerTable;
import io.sluice.rules.cases.Priority;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Attention;
import io.sluice.runtime.engine.Loop;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Statements;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import reactor.core.publisher.Mono;

/** What is open or waiting in the database, and so the same on every node. A scrape gets the last reading, and asks nothing. */
public final class StandingMeters implements AutoCloseable {
    /** Each part reads a partial index, and none the Procedures that have ended well. */
    private static final String COUNTS = """
            WITH due AS (
                SELECT count(*), extract(epoch FROM $1 - min(least(wake_at, call_at)))::int8 AS age FROM job
                WHERE lease_until IS NULL AND (wake_at <= $1 OR call_at <= $1) AND subject NOT LIKE 'routine:%')
            SELECT 'backlog', count FROM due
            UNION ALL SELECT 'backlog age', age FROM due
            UNION ALL SELECT 'unfinished', count(*) FROM procedure WHERE state NOT LIKE 'end\\_ok/%' AND state > 'f'
            UNION ALL SELECT 'attention ' || attention, count(*) FROM procedure WHERE attention IS NOT NULL GROUP BY attention
            UNION ALL SELECT 'cases ' || upper(priority), count(*) FROM operations_case WHERE open GROUP BY priority
            UNION ALL SELECT 'differences', count(*) FROM operations_case WHERE open AND kind = 'reconciliation'
            UNION ALL SELECT 'unsequenced', count(*) FROM batch WHERE position IS NULL AND mac IS NOT NULL""";

    private final Database database;
    private final InstantSource clock;
    private final boolean kafka;
    private final MultiGauge lag;
    private final MultiGauge failing;
    private final Loop reading;
    private volatile Map<String, Long> counts = Map.of();

    /** Kafka keeps its place in the feed when it is taken out of the settings, and is then not behind. */
    public StandingMeters(MeterRegistry meters, Database database, InstantSource clock, Duration every, boolean kafka) {
        this.kafka = kafka;
        this.database = database;
        this.clock = clock;
        gauge("sluice.backlog", "backlog").register(meters);
        gauge("sluice.backlog.age", "backlog age").baseUnit("seconds").register(meters);
        gauge("sluice.procedures.unfinished", "unfinished").register(meters);
        gauge("sluice.differences.open", "differences").register(meters);
        for (Attention attention : Attention.values()) {
            gauge("sluice.procedures.attention", "attention " + Wire.name(attention))
                    .tag("attention", Wire.name(attention))
                    .register(meters);
        }
        for (Priority priority : Priority.values()) {
            gauge("sluice.cases.open", "cases " + priority)
                    .tag("priority", priority.name())
                    .register(meters);
        }
        gauge("sluice.feed.lag", "unsequenced").tag("follower", "sequencer").register(meters);
        lag = MultiGauge.builder("sluice.feed.lag").register(meters);
        failing = MultiGauge.builder("sluice.feed.failing").register(meters);
        reading = new Loop("Measuring what is open", every, this::read);
        reading.start();
    }

    @Override
    public void close() {
        reading.close();
    }

    private Gauge.Builder<Supplier<Number>> gauge(String name, String count) {
        return Gauge.builder(name, () -> counts.getOrDefault(count, 0L));
    }

    private Mono<Boolean> read() {
        Statements readers = database.readers();
        return readers.query(COUNTS, Cells.reading(cells -> Map.entry(cells.text(), cells.int8())), clock.instant())
                .doOnNext(rows ->
                        counts = rows.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)))
                .then(FollowerTable.all(readers))
                .doOnNext(places -> {
                    lag.register(rows(places, FollowerTable.Place::commitsBehind), true);
                    failing.register(rows(places, place -> place.failure() == null ? 0 : 1), true);
                })
                .thenReturn(false);
    }

    private List<MultiGauge.Row<?>> rows(
            List<FollowerTable.Place> places, Function<FollowerTable.Place, Number> value) {
        return places.stream()
                .filter(place -> kafka || !place.name().equals(PublishEvents.FOLLOWER))
                .<MultiGauge.Row<?>>map(
                        place -> MultiGauge.Row.of(Tags.of("follower", place.name()), value.apply(place)))
                .toList();
    }
}
