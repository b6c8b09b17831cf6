package io.sluice.perf.gatling;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import java.util.stream.Stream;
import org.HdrHistogram.ConcurrentHistogram;
import org.HdrHistogram.Histogram;
import org.HdrHistogram.Recorder;

/** Counts and times a run's requests, by rate and by name. */
final class Tally {
    /** In place of a rate. Such requests are not counted. */
    static final int WARM_UP = 0;

    enum Kind {
        CREATION,
        OTHER
    }

    /** Times are in milliseconds, of those that succeeded. */
    record Figures(long ok, long failed, long p50, long p99, long max) {
        static Figures of(Histogram times, long failed) {
            return new Figures(
                    times.getTotalCount(),
                    failed,
                    times.getValueAtPercentile(50),
                    times.getValueAtPercentile(99),
                    times.getMaxValue());
        }
    }

    private record Row(Kind kind, Histogram times, LongAdder failed) {}

    private final Map<Integer, Map<String, Row>> rows = new ConcurrentHashMap<>();
    private final Recorder lately = new Recorder(2);
    private final LongAdder failedLately = new LongAdder();

    void add(int rate, Kind kind, String name, long millis, boolean ok) {
        if (rate == WARM_UP) {
            return;
        }
        Row row = rows.computeIfAbsent(rate, first -> new ConcurrentHashMap<>())
                .computeIfAbsent(name, first -> new Row(kind, new ConcurrentHistogram(2), new LongAdder()));
        if (ok) {
            row.times().recordValue(millis);
            lately.recordValue(millis);
        } else {
            row.failed().increment();
            failedLately.increment();
        }
    }

    /** Of all requests since this was last asked. */
    Figures lately() {
        return Figures.of(lately.getIntervalHistogram(), failedLately.sumThenReset());
    }

    Map<Integer, Map<String, Figures>> byRate() {
        Map<Integer, Map<String, Figures>> all = new TreeMap<>();
        rows.forEach((rate, byName) -> byName.forEach((name, row) -> all.computeIfAbsent(rate, first -> new TreeMap<>())
                .put(name, Figures.of(row.times(), row.failed().sum()))));
        return all;
    }

    /** Whether 99.99% of creations have succeeded, and 99.99% of the rest. */
    boolean passes() {
        return Stream.of(Kind.values()).allMatch(kind -> {
            List<Row> own = rows.values().stream()
                    .flatMap(byName -> byName.values().stream())
                    .filter(row -> row.kind() == kind)
                    .toList();
            long failed = own.stream().mapToLong(row -> row.failed().sum()).sum();
            return failed * 10_000
                    <= failed
                            + own.stream()
                                    .mapToLong(row -> row.times().getTotalCount())
                                    .sum();
        });
    }
}
