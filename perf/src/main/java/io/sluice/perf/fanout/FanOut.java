package io.sluice.perf.fanout;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.Behaviour;
import io.sluice.perf.Workbench;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.kernel.Role;
import java.io.IOException;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.HdrHistogram.Histogram;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import reactor.core.Disposable;
import reactor.core.publisher.Flux;

/** Measures the same traffic with all its listeners reading, and again after one has stopped. */
@CommandLine.Command(
        name = "perf/run fan-out",
        description = "Commit to client, for many event streams on one node.",
        showDefaultValues = true,
        mixinStandardHelpOptions = true)
public final class FanOut implements Callable<Integer> {
    private static final int FLOWS_PER_WITHDRAWAL = 6;
    private static final int USERS = 480;

    /** In milliseconds, from a Flow's own time, which is before its commit, to its arrival. */
    record Round(boolean stalledClient, long deliveries, long p50, long p99, long max) {}

    @Option(names = "--clients", paramLabel = "N", description = "Each follows one user, unless it is unfiltered.")
    int clients = 5000;

    @Option(names = "--unfiltered", paramLabel = "N", description = "How many of them follow everything.")
    int unfiltered = 200;

    @Option(names = "--events", paramLabel = "N", description = "A second.")
    int eventsPerSecond = 200;

    @Option(names = "--seconds", paramLabel = "S", description = "For each of six rounds.")
    int seconds = 10;

    @Option(names = "--warm-up", paramLabel = "S", description = "Before them.")
    int warmUpSeconds = 60;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new FanOut()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        try (var cluster = new Cluster("fan-out", true)) {
            cluster.addNode(Cluster.TIMED_JVM, List.of());
            ApiClient service = cluster.caller(0, Role.SERVICE);
            List<AccountHolder> users = requireNonNull(Flux.range(0, USERS)
                    .flatMap(number -> AccountHolder.open(service, "user" + number, "airstar", Behaviour.PAYS), 32)
                    .collectList()
                    .block());
            try (var audience = new Audience(service)) {
                for (int client = 0; client < clients; client++) {
                    audience.join(client < unfiltered ? "" : "?user_id=user" + client % USERS);
                }
                Disposable traffic = Flux.interval(
                                Duration.ofSeconds(FLOWS_PER_WITHDRAWAL).dividedBy(eventsPerSecond))
                        .onBackpressureBuffer()
                        .flatMap(
                                tick -> service.create(
                                        "/v1/withdrawals",
                                        users.get((int) (tick % USERS)).order(100)),
                                4096)
                        .subscribe();
                Thread.sleep(warmUpSeconds * 1000L);
                List<Round> rounds = new ArrayList<>();
                for (int round = 0; round < 6; round++) {
                    rounds.add(round(audience, round % 2 == 1));
                }
                traffic.dispose();
                Workbench.report(
                        "fan-out",
                        Map.of("rounds", rounds, "clients", clients, "disconnected", audience.disconnected()));
                return audience.disconnected() == 0 ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
            }
        }
    }

    /** The stalled client asks for everything from the beginning and reads nothing, so its buffers fill at once. */
    private Round round(Audience audience, boolean stall) throws IOException, InterruptedException {
        try (SocketChannel stalled = stall ? audience.connect("?after=0") : null) {
            audience.delays();
            Thread.sleep(seconds * 1000L);
            Histogram delays = audience.delays();
            return new Round(
                    stalled != null,
                    delays.getTotalCount(),
                    delays.getValueAtPercentile(50),
                    delays.getValueAtPercentile(99),
                    delays.getMaxValue());
        }
    }
}
