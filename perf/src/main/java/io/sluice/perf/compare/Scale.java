package io.sluice.perf.compare;

import static java.util.Objects.requireNonNull;

import io.sluice.database.DatabaseAddress;
import io.sluice.perf.Workbench;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.io.IOException;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Fills a small and a large database through the engine, and times writes and the console's reads on each in turn. */
@CommandLine.Command(
        name = "perf/run scale",
        description = "Throughput and reads on a small database and a large one.",
        showDefaultValues = true,
        mixinStandardHelpOptions = true)
public final class Scale implements Callable<Integer> {
    private static final int IN_FLIGHT = 4096;
    private static final int ROUNDS = 3;
    private static final int TRIES = 5;

    /** {@code ACCOUNT}, {@code USER} and {@code ID} stand for another one in each try. */
    private static final List<String> READS = List.of(
            "/v1/overview",
            "/v1/queues",
            "/v1/procedures?limit=50",
            "/v1/procedures?limit=50&user_id=USER",
            "/v1/procedures?limit=50&account_id=ACCOUNT",
            "/v1/procedures?limit=50&reference=opening-ACCOUNT",
            "/v1/procedures?limit=50&status=pending",
            "/v1/procedures?limit=50&status=end_ok",
            "/v1/procedures?limit=50&ext_status=refund_done",
            "/v1/procedures?limit=50&attention=any",
            "/v1/procedures?limit=50&biz_type=cash_deposit",
            "/v1/procedures?limit=50&biz_type=refund",
            "/v1/procedures?limit=50&channel=manual",
            "/v1/procedures?limit=50&amount=77777.77",
            "/v1/procedures?limit=50&created_to=2020-01-01T00:00:00Z",
            "/v1/procedures?limit=50&created_from=2999-01-01T00:00:00Z",
            "/v1/search?q=USER",
            "/v1/procedures/ID",
            "/v1/procedures/ID/flows",
            "/v1/procedures/ID/postings",
            "/v1/accounts/ACCOUNT/entries?limit=20",
            "/v1/reviews?state=open",
            "/v1/cases?state=open",
            "/v1/suspense",
            "/v1/trial-balance");

    @Option(names = "--procedures", paramLabel = "N", split = ",", description = "Stored in each database.")
    List<Long> sizes = List.of(200_000L, 2_000_000L);

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Scale()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, SQLException {
        Map<String, Map<Long, Score>> scores = new LinkedHashMap<>();
        try (var bench = new Workbench()) {
            Clientele clientele = Clientele.setUp(bench);
            Map<Long, DatabaseAddress> databases = new LinkedHashMap<>();
            for (long size : sizes) {
                DatabaseAddress database = clientele.copy("stored" + size);
                try (var sluice = new SluiceEngine(database, clientele.keys(), new InstantBank())) {
                    Load.run(sluice, new Orders(clientele), IN_FLIGHT, size);
                }
                // What autovacuum and the checkpointer would have done over the weeks that such a history takes.
                Workbench.execute(database, "VACUUM ANALYZE");
                Workbench.execute(database, "CHECKPOINT");
                databases.put(size, database);
                System.out.printf(
                        "%,d bytes for each of %,d withdrawals%n",
                        (bytes(database) - bytes(clientele.template())) / size, size);
            }
            // Round 0 only warms the JIT.
            for (int round = 0; round <= ROUNDS; round++) {
                for (long size : sizes) {
                    Map<String, Double> figures = measure(requireNonNull(databases.get(size)), clientele);
                    if (round > 0) {
                        figures.forEach((name, figure) -> scores.computeIfAbsent(name, first -> new TreeMap<>())
                                .computeIfAbsent(size, first -> new Score(IN_FLIGHT, new ArrayList<>()))
                                .rounds()
                                .add(figure));
                    }
                }
            }
        }
        Map<String, List<Double>> medians = new LinkedHashMap<>();
        scores.forEach((name, bySize) -> medians.put(
                name,
                bySize.values().stream()
                        .map(score -> Math.round(score.median() * 10) / 10.0)
                        .toList()));
        Workbench.report("scale", Map.of("procedures", sizes, "medians", medians));
        return CommandLine.ExitCode.OK;
    }

    private static long bytes(DatabaseAddress database) {
        try (var session = new BulkSession(database)) {
            return session.one("SELECT pg_database_size(current_database())", Cells::int8);
        }
    }

    /** Reads are in milliseconds. Each round has a new node, so nothing is answered from an earlier round's cache. */
    private static Map<String, Double> measure(DatabaseAddress database, Clientele clientele)
            throws InterruptedException {
        Map<String, Double> figures = new LinkedHashMap<>();
        try (var sluice = new SluiceEngine(database, clientele.keys(), new InstantBank())) {
            figures.put(
                    "withdrawals a second",
                    Load.rate(sluice, new Orders(clientele), IN_FLIGHT, Duration.ofSeconds(1), Duration.ofSeconds(3)));
        }
        try (var server = OverHttp.toSluice(database, clientele.keys(), List.of())) {
            server.read("/v1/me");
            long start = System.nanoTime();
            server.read("/v1/overview");
            figures.put("a node's first overview", (System.nanoTime() - start) / 1e6);
            for (String read : READS) {
                var times = new Score(1, new ArrayList<>());
                for (int tries = 0; tries < TRIES; tries++) {
                    int customer = ThreadLocalRandom.current().nextInt(Clientele.SIZE);
                    String path = read.replace(
                                    "ACCOUNT",
                                    clientele
                                            .customers()
                                            .get(customer)
                                            .account()
                                            .toString())
                            .replace("USER", "user-" + customer)
                            .replace("ID", clientele.model().toString());
                    long began = System.nanoTime();
                    server.read(path);
                    times.rounds().add((System.nanoTime() - began) / 1e6);
                }
                figures.put(read, times.median());
            }
        }
        return figures;
    }
}
