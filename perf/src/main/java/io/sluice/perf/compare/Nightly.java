package io.sluice.perf.compare;

import io.sluice.backoffice.audit.NightlyCheck;
import io.sluice.backoffice.books.ActivitySums;
import io.sluice.backoffice.books.DayTurnover;
import io.sluice.database.DatabaseAddress;
import io.sluice.perf.Workbench;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/**
 * Fills a small and a large history through the engine, all inside the overview's hour. Both then get the same days of new
 * business, and are timed in turn. Each figure is a median, in milliseconds, once the background sums have caught up.
 */
@CommandLine.Command(
        name = "perf/run nightly",
        description = "The nightly check and the reports on a small history and a large one.",
        showDefaultValues = true,
        mixinStandardHelpOptions = true)
public final class Nightly implements Callable<Integer> {
    private static final int IN_FLIGHT = 4096;
    private static final int NODES = 3;
    private static final int NIGHTS = 5;
    private static final int READS = 40;

    private static final int PROCEDURES_A_DAY = 200;

    /** The engine fills one day. While the reports are timed, these stand for the days that such a history would span. */
    private static final String PAST_DAYS = """
            INSERT INTO day_total SELECT current_date - days, 'HKD', 'clearing:c' || pair, 'fees', 1
            FROM generate_series(1, %d) days, generate_series(1, 40) pair""";

    /** By then the history no longer counts towards anybody's total for the day. */
    private static final int FIRST_DAY = 3;

    @Option(names = "--procedures", paramLabel = "N", split = ",", description = "The history of each database.")
    List<Long> sizes = List.of(50_000L, 500_000L);

    @Option(names = "--day", paramLabel = "N", description = "New withdrawals before each night.")
    long day = 5000;

    @Option(names = "--slice", paramLabel = "N", description = "Old Procedures that each night checks.")
    int slice = 8000;

    private final Map<String, Map<Long, Score>> scores = new LinkedHashMap<>();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Nightly()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, SQLException {
        try (var bench = new Workbench()) {
            Clientele clientele = Clientele.setUp(bench);
            Map<Long, DatabaseAddress> databases = new LinkedHashMap<>();
            for (long size : sizes) {
                DatabaseAddress database = clientele.copy("history" + size);
                fill(database, clientele, InstantSource.system(), size);
                Workbench.execute(database, PAST_DAYS.formatted(size / PROCEDURES_A_DAY));
                // What autovacuum and the checkpointer would have done over the weeks that such a history takes.
                Workbench.execute(database, "VACUUM ANALYZE");
                Workbench.execute(database, "CHECKPOINT");
                databases.put(size, database);
            }
            // The first node only warms the JIT.
            for (int node = 0; node <= NODES; node++) {
                for (var stored : databases.entrySet()) {
                    reports(stored.getValue(), clientele, stored.getKey(), node > 0);
                }
            }
            for (DatabaseAddress database : databases.values()) {
                Workbench.execute(database, "DELETE FROM day_total WHERE from_book LIKE 'clearing:%'");
            }
            for (int night = 0; night <= NIGHTS; night++) {
                InstantSource clock = InstantSource.offset(InstantSource.system(), Duration.ofDays(FIRST_DAY + night));
                for (var stored : databases.entrySet()) {
                    fill(stored.getValue(), clientele, clock, day);
                    night(stored.getValue(), clientele, stored.getKey(), clock.instant(), night == 0);
                }
            }
        }
        Map<String, List<Double>> medians = new LinkedHashMap<>();
        scores.forEach((name, bySize) -> medians.put(
                name,
                bySize.values().stream()
                        .map(score -> Math.round(score.median() * 10) / 10.0)
                        .toList()));
        Workbench.report("nightly", Map.of("procedures", sizes, "day", day, "slice", slice, "medians", medians));
        return CommandLine.ExitCode.OK;
    }

    private static void fill(DatabaseAddress database, Clientele clientele, InstantSource clock, long withdrawals)
            throws InterruptedException {
        try (var sluice = new SluiceEngine(database, clientele.keys(), new InstantBank(), clock, node -> List.of())) {
            Load.run(sluice, new Orders(clientele), IN_FLIGHT, withdrawals);
        }
        DayTurnover.catchUp(database).block();
        ActivitySums.catchUp(database, clock.instant()).block();
    }

    private void reports(DatabaseAddress database, Clientele clientele, long size, boolean counts) {
        String prefix = counts ? "" : "warming up: ";
        try (var server = OverHttp.toSluice(database, clientele.keys(), List.of())) {
            server.read("/v1/me");
            time(prefix + "a node's first overview", size, () -> server.read("/v1/overview"));
            for (int read = 0; read < READS; read++) {
                time(prefix + "the trial balance", size, () -> server.read("/v1/trial-balance"));
            }
        }
    }

    private void night(DatabaseAddress database, Clientele clientele, long size, Instant now, boolean first) {
        time(first ? "the first night, which reads everything" : "a later night", size, () -> {
            NightlyCheck.Outcome outcome =
                    NightlyCheck.run(database, clientele.keys().audit(), now, slice);
            if (!outcome.report().clean() || outcome.whole() != first) {
                throw new IllegalStateException("The nightly check came to " + outcome);
            }
            System.out.printf(
                    "Checked %,d Procedures, with a history of %,d.%n",
                    outcome.report().procedures(), size);
        });
    }

    private void time(String name, long size, Runnable work) {
        long start = System.nanoTime();
        work.run();
        scores.computeIfAbsent(name, first -> new TreeMap<>())
                .computeIfAbsent(size, first -> new Score(1, new ArrayList<>()))
                .rounds()
                .add((System.nanoTime() - start) / 1e6);
    }
}
