package io.sluice.perf.compare;

import io.sluice.auth.SharedSecret;
import io.sluice.banksim.BankBook;
import io.sluice.banksim.SimulatedAirstar;
import io.sluice.database.DatabaseAddress;
import io.sluice.keys.Secret;
import io.sluice.perf.Workbench;
import io.sluice.perf.cluster.Cluster;
import io.sluice.perf.cluster.Program;
import java.io.IOException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Loads a new {@code serve} process from the moment that it says it is ready. Its caller and its bank are warm. */
@CommandLine.Command(
        name = "perf/run cold",
        description = "A node's rate in its first ten seconds, against its rate once warm.",
        showDefaultValues = true,
        mixinStandardHelpOptions = true)
public final class ColdStart implements Callable<Integer> {
    private static final int IN_FLIGHT = 512;
    private static final Duration FIRST = Duration.ofSeconds(10);
    private static final Pattern PORT = Pattern.compile("ready on port (\\d+)");

    /** Each rate is of ten seconds. The last is taken as the warm one. */
    record Result(long startMillis, List<Long> perSecond, double firstOverWarm) {}

    @Option(names = "--spells", paramLabel = "N", description = "How many times ten seconds the node runs.")
    int spells = 5;

    @Option(names = "--java", paramLabel = "OPTION", description = "For the node, after Sluice's own.")
    List<String> javaOptions = List.of();

    private final SharedSecret tokens = new SharedSecret(Secret.random());

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new ColdStart()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        try (var bench = new Workbench();
                var bank = new SimulatedAirstar(
                        new BankBook(bench.folder().resolve("bank.jsonl"), InstantSource.system(), true),
                        Secret.random(),
                        0)) {
            Clientele clientele = Clientele.setUp(bench);
            DatabaseAddress database = clientele.copy("cold");
            List<String> arguments = new ArrayList<>(List.of(
                    "serve",
                    "--server.address=127.0.0.1",
                    "--server.port=0",
                    "--sluice.markets.HK.always-open=true",
                    "--sluice.database.url=" + database.url() + "?sslmode=disable",
                    "--sluice.keys.audit=" + clientele.keys().audit().encoded(),
                    "--sluice.keys.encryption=" + clientele.keys().encryption().encoded(),
                    "--sluice.auth.secret=" + tokens.secret().encoded()));
            Stream.of(bank.settings(), InstantBank.LIMITS)
                    .forEach(settings -> settings.forEach((name, value) ->
                            arguments.add("--sluice.channels.%s.%s=%s".formatted(InstantBank.CHANNEL, name, value))));
            var orders = new Orders(clientele);
            // The first node only warms the caller and the bank.
            live(new Program(bench.folder(), "first", Cluster.QUICK_JVM, arguments), orders, 1);
            List<String> timed = Stream.concat(Cluster.TIMED_JVM.stream(), javaOptions.stream())
                    .toList();
            Result result = live(new Program(bench.folder(), "timed", timed, arguments), orders, Math.max(1, spells));
            var books = new Books(database, clientele, orders);
            books.checkRows();
            books.checkBank(Payments.in(bank.book()));
            Workbench.report("cold", result);
        }
        return CommandLine.ExitCode.OK;
    }

    private Result live(Program node, Orders orders, int length) throws IOException, InterruptedException {
        try (node) {
            long began = System.nanoTime();
            node.start();
            long startMillis = Duration.ofNanos(System.nanoTime() - began).toMillis();
            int port = Integer.parseInt(PORT.matcher(node.output())
                    .results()
                    .findFirst()
                    .orElseThrow()
                    .group(1));
            List<Long> rates = new ArrayList<>();
            try (var caller = new HttpCaller(port, HttpCaller.WITHDRAWALS, tokens)) {
                while (rates.size() < length) {
                    rates.add(Math.round(Load.rate(caller, orders, IN_FLIGHT, Duration.ZERO, FIRST)));
                }
            }
            return new Result(startMillis, rates, Math.round(100.0 * rates.get(0) / rates.get(length - 1)) / 100.0);
        }
    }
}
