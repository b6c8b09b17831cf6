package io.sluice.perf.chaos;

import io.sluice.perf.Workbench;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.kernel.Wire;
import io.sluice.testing.Relay;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import reactor.core.publisher.Mono;

/** Sets the cluster up, runs the traffic and the faults together, lets everything settle, and judges. */
@Command(
        name = "perf/run chaos",
        description =
                "Two nodes under mixed traffic and seeded faults, and then through failovers and restores. Fails if anything is lost, doubled or left open.",
        showDefaultValues = true,
        sortOptions = false)
public final class Chaos implements Callable<Integer> {
    /** With more, the amounts would grow large enough to be reviewed. */
    private static final int MOST_PROCEDURES = 80_000;

    private static final Duration SETTLES_WITHIN = Duration.ofMinutes(4);

    /** The banks' usual minutes and hours between fetches would outlast a run. */
    private static final List<String> SETTINGS = List.of(
            "--sluice.channels.airstar.report-interval=2s",
            "--sluice.channels.airstar.withdrawal-request-interval=2s",
            "--sluice.channels.hsbc_edda.deposit-poll-interval=3s",
            "--sluice.channels.hase_edda.deposit-poll-interval=3s");

    /**
     * What a run found.
     *
     * @param complaints the first of all that went wrong; empty if the run is clean
     */
    record Result(
            long procedures,
            int faults,
            long lost,
            long paidTwice,
            long unfinished,
            long eventsMissed,
            long wrongBalances,
            long heldForPeople,
            long events,
            long seed,
            long trafficSeconds,
            long settlingSeconds,
            Map<String, Integer> faultsByKind,
            List<String> complaints) {}

    enum Act {
        FAULTS,
        FAILOVERS
    }

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the orders and the faults.")
    long seed = System.currentTimeMillis();

    @Option(names = "--seconds", paramLabel = "S", description = "How long the traffic lasts, if the machine keeps up.")
    int seconds = 510;

    @Option(names = "--procedures", paramLabel = "N", description = "How many are asked for. Refunds come on top.")
    int procedures = 50_000;

    @Option(names = "--faults", paramLabel = "N", description = "How many.")
    int faults = 60;

    @Option(
            names = "--failovers",
            paramLabel = "N",
            description = "How many promotions, interrupted waits and restores.")
    int failovers = 16;

    @Option(names = "--only", paramLabel = "ACT", description = "faults or failovers. Without it, both are run.")
    @Nullable
    Act only;

    @Option(
            names = "--no-deduplication",
            description = "In the first act, the banks pay a reference each time it is submitted.")
    boolean noDeduplication;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    private final Complaints complaints = new Complaints();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new Chaos())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        if (seconds < 1 || faults < 0 || failovers < 0 || procedures < 1 || procedures > MOST_PROCEDURES) {
            System.err.println(
                    "--seconds must be 1 or more, --faults and --failovers 0 or more, and --procedures from 1 to "
                            + MOST_PROCEDURES);
            return 2;
        }
        List<String> found = new ArrayList<>();
        if (only != Act.FAILOVERS) {
            Result result = run();
            Workbench.report("chaos", result);
            found.addAll(result.complaints());
        }
        if (only != Act.FAULTS) {
            Failovers.Result result = new Failovers(procedures, failovers, Duration.ofSeconds(seconds), seed).run();
            Workbench.report("failovers", result);
            found.addAll(result.complaints());
        }
        return found.isEmpty() ? 0 : 1;
    }

    Result run() throws Exception {
        System.err.println("The seed is " + seed);
        try (var cluster = new Cluster("chaos", !noDeduplication);
                var surroundings = new Surroundings(cluster.bench().folder(), complaints);
                var first = new Relay(cluster.database().port());
                var second = new Relay(cluster.database().port())) {
            List<Relay> databaseLines = List.of(first, second);
            for (Relay line : databaseLines) {
                cluster.addNode(
                        Cluster.QUICK_JVM,
                        Stream.concat(SETTINGS.stream(), surroundings.settings().stream())
                                .toList(),
                        line.port());
            }
            surroundings.subscribe(cluster);
            var stream = new Heard("The event stream", false, complaints);
            var listener = new StreamListener(cluster, stream);
            try (listener) {
                return run(
                        cluster,
                        new Traffic(cluster, surroundings, procedures, complaints),
                        new Saboteur(cluster, databaseLines, surroundings, complaints),
                        Stream.concat(Stream.of(stream), surroundings.listeners().stream())
                                .toList());
            }
        }
    }

    private Result run(Cluster cluster, Traffic traffic, Saboteur saboteur, List<Heard> listeners) throws Exception {
        Duration length = Duration.ofSeconds(seconds);
        Instant began = Instant.now();
        CompletableFuture<Void> running = traffic.run(procedures, length, seed)
                .timeout(
                        length.multipliedBy(2).plus(SETTLES_WITHIN),
                        Mono.fromRunnable(() -> complaints.add("Callers gave up")))
                .toFuture();
        Map<String, Integer> done = new TreeMap<>();
        saboteur.run(Fault.schedule(faults, length, seed)).forEach((kind, count) -> done.put(Wire.name(kind), count));
        running.join();

        Instant ended = Instant.now();
        Evidence evidence;
        Judge judge;
        List<String> unheard;
        do {
            Thread.sleep(3000);
            evidence = Evidence.gather(cluster);
            judge = new Judge(traffic.customers(), traffic.orders(), evidence, !noDeduplication);
            unheard = unheard(listeners, evidence.procedures());
            System.err.printf("%s Settling: %d are unfinished%n", Instant.now(), judge.count(Judge.Finding.UNFINISHED));
        } while (!(judge.complaints().isEmpty() && unheard.isEmpty())
                && Instant.now().isBefore(ended.plus(SETTLES_WITHIN)));
        Instant settled = Instant.now();

        List<Standing> all = evidence.procedures();
        return new Result(
                all.size(),
                done.values().stream().mapToInt(count -> count).sum(),
                judge.count(Judge.Finding.LOST),
                judge.count(Judge.Finding.PAID_TWICE),
                judge.count(Judge.Finding.UNFINISHED),
                listeners.stream().mapToLong(heard -> heard.missed(all)).sum(),
                judge.count(Judge.Finding.WRONG_BALANCE),
                judge.count(Judge.Finding.HELD_FOR_PEOPLE),
                all.stream().mapToLong(Standing::version).sum(),
                seed,
                Duration.between(began, ended).toSeconds(),
                Duration.between(ended, settled).toSeconds(),
                done,
                Stream.of(complaints.first(), judge.complaints(), unheard, cluster.verify())
                        .flatMap(List::stream)
                        .toList());
    }

    private static List<String> unheard(List<Heard> listeners, List<Standing> procedures) {
        return listeners.stream()
                .filter(heard -> heard.missed(procedures) + heard.invented(procedures) > 0)
                .map(heard -> "%s lacks %d events, and has %d that the API does not show"
                        .formatted(heard.name(), heard.missed(procedures), heard.invented(procedures)))
                .toList();
    }
}
