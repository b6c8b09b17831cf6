package io.sluice.perf.overload;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.Behaviour;
import io.sluice.perf.Workbench;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.kernel.Role;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Slows the database, measures what one node can then do, and offers it three times as much. */
@Command(
        name = "perf/run overload",
        description =
                "Fails unless an overloaded node refuses quickly, keeps 80%% of its throughput and stays in its heap.",
        showDefaultValues = true,
        sortOptions = false)
public final class Overload implements Callable<Integer> {
    private static final int HEAP_MEGABYTES = 256;
    private static final int CUSTOMERS = 200;
    private static final int CALLERS = 200;
    private static final int OVERLOAD = 3;
    private static final double LEAST_KEPT = 0.8;
    private static final double QUICK_MILLIS = 250;
    private static final Duration RUN_UP = Duration.ofSeconds(10);

    /** The wait takes no CPU, as a slow disk does not, so the load has the cores to itself. */
    private static final String SLOW_DOWN = """
            CREATE FUNCTION dawdle() RETURNS trigger LANGUAGE plpgsql AS $$
            BEGIN PERFORM pg_sleep((SELECT sum(cardinality(seal || later_seals)) FROM written) * %d / 1000.0); RETURN NULL; END $$;
            CREATE TRIGGER slow AFTER INSERT ON flow_run REFERENCING NEW TABLE AS written EXECUTE FUNCTION dawdle()""";

    /** A status of 0 stands for no answer. */
    private record Answer(int status, long millis) {}

    record Latency(int count, long medianMillis, long p99Millis) {
        static Latency of(List<Answer> answers, int status) {
            long[] millis = answers.stream()
                    .filter(answer -> answer.status() == status)
                    .mapToLong(Answer::millis)
                    .sorted()
                    .toArray();
            return millis.length == 0
                    ? new Latency(0, 0, 0)
                    : new Latency(millis.length, millis[millis.length / 2], millis[(int) (millis.length * 0.99)]);
        }
    }

    /**
     * Rates are of withdrawals that the bank has paid and Sluice has ended.
     *
     * @param kept the rate under overload over the capacity
     * @param otherAnswers neither 201 nor 503
     * @param notFinished taken with 201 and not ended well once the load was over, or refused and ended all the same
     */
    record Result(
            long capacityPerSecond,
            long offeredPerSecond,
            long finishedPerSecond,
            double kept,
            Latency taken,
            Latency refused,
            long otherAnswers,
            long notFinished,
            long heapLimitMegabytes,
            long mostHeapAfterCollectionMegabytes,
            List<String> findings) {
        boolean good() {
            return kept >= LEAST_KEPT
                    && refused.count() > 0
                    && refused.p99Millis() <= QUICK_MILLIS
                    && otherAnswers == 0
                    && notFinished == 0
                    && findings.isEmpty();
        }
    }

    @Option(names = "--seconds", paramLabel = "S", description = "How long each of the two rates is measured.")
    int seconds = 60;

    @Option(names = "--delay", paramLabel = "MS", description = "What the database takes for each Flow that it stores.")
    int delayMillis = 3;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final AtomicInteger lastKey = new AtomicInteger();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Overload()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        if (seconds < 1 || delayMillis < 1) {
            System.err.println("--seconds and --delay must be 1 or more");
            return 2;
        }
        try (var cluster = new Cluster("overload", true);
                var database = new BulkSession(cluster.database())) {
            cluster.addNode(
                    List.of("-Xmx" + HEAP_MEGABYTES + "m", "-XX:+ExitOnOutOfMemoryError", "-Xlog:gc:file=gc.log"),
                    List.of());
            Result result = run(cluster, database);
            Workbench.report("overload", result);
            return result.good() ? 0 : 1;
        }
    }

    private Result run(Cluster cluster, BulkSession database) throws IOException, InterruptedException {
        ApiClient service = cluster.caller(0, Role.SERVICE);
        List<AccountHolder> customers = requireNonNull(Flux.range(0, CUSTOMERS)
                .flatMap(each -> AccountHolder.open(service, "user" + each, "airstar", Behaviour.PAYS), 32)
                .collectList()
                .block());
        database.execute(SLOW_DOWN.formatted(delayMillis));

        var busy = new AtomicBoolean(true);
        CompletableFuture<Long> callers = Flux.range(0, CALLERS)
                .flatMap(
                        each -> Mono.defer(() -> withdraw(service, customers, "wait=30"))
                                .repeat(busy::get),
                        CALLERS)
                .filter(answer -> answer.status() == 201)
                .count()
                .toFuture();
        double capacity = finishedPerSecond(database);
        busy.set(false);
        long takenBefore = callers.join();

        // An open load: it comes at its own pace, however slowly it is answered.
        long offered = Math.round(OVERLOAD * capacity);
        CompletableFuture<List<Answer>> load = Flux.interval(
                        Duration.ofSeconds(1).dividedBy(offered))
                .onBackpressureBuffer()
                .take(offered * (RUN_UP.toSeconds() + seconds))
                .flatMap(tick -> withdraw(service, customers, "wait=0"), Integer.MAX_VALUE)
                .collectList()
                .toFuture();
        double overloaded = finishedPerSecond(database);
        List<Answer> answers = load.join();

        Latency taken = Latency.of(answers, 201);
        Latency refused = Latency.of(answers, 503);
        for (int waited = 0; waited < 120 && finished(database) < takenBefore + taken.count(); waited++) {
            Thread.sleep(1000);
        }
        return new Result(
                Math.round(capacity),
                offered,
                Math.round(overloaded),
                Math.round(100 * overloaded / capacity) / 100.0,
                taken,
                refused,
                answers.size() - taken.count() - refused.count(),
                Math.abs(takenBefore + taken.count() - finished(database)),
                HEAP_MEGABYTES,
                mostHeapAfterCollection(cluster.logs().resolve("gc.log")),
                cluster.verify());
    }

    private Mono<Answer> withdraw(ApiClient service, List<AccountHolder> customers, String prefer) {
        int key = lastKey.incrementAndGet();
        long began = System.nanoTime();
        return service.post(
                        "/v1/withdrawals",
                        customers.get(key % customers.size()).order(100),
                        Map.of("Idempotency-Key", "key" + key, "Prefer", prefer))
                .map(ApiClient.Reply::status)
                .onErrorReturn(0)
                .map(status -> new Answer(status, TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - began)));
    }

    private double finishedPerSecond(BulkSession database) throws InterruptedException {
        Thread.sleep(RUN_UP.toMillis());
        long before = finished(database);
        TimeUnit.SECONDS.sleep(seconds);
        return (finished(database) - before) / (double) seconds;
    }

    private static long finished(BulkSession database) {
        return database.one("SELECT count(*) FROM procedure WHERE state = 'end_ok/transfer_done'", Cells::int8);
    }

    private static long mostHeapAfterCollection(Path log) throws IOException {
        return Pattern.compile("->(\\d+)M")
                .matcher(Files.readString(log))
                .results()
                .mapToLong(size -> Long.parseLong(size.group(1)))
                .max()
                .orElseThrow();
    }
}
