package io.sluice.perf.gatling;

import io.gatling.app.Gatling$;
import io.sluice.perf.Workbench;
import java.io.IOException;
import java.net.Proxy;
import java.net.ProxySelector;
import java.net.SocketAddress;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Sets up customers, runs one workload under Gatling, and writes its figures beside Gatling's own report. */
@CommandLine.Command(
        name = "perf/run gatling",
        description =
                "Runs a workload against a node of its own, or against --url. Fails if under 99.99%% of creations succeed.",
        footer =
                "%nFor --url, put tokens in SLUICE_SERVICE_TOKEN, SLUICE_SUPERVISOR_TOKEN and SLUICE_ADMIN_TOKEN, or give --demo-dir."
                        + " It opens accounts and moves money, so never point it at production.",
        showDefaultValues = true,
        sortOptions = false)
public final class GatlingSuite implements Callable<Integer> {
    @Parameters(arity = "0..1", paramLabel = "WORKLOAD", description = "One of ${COMPLETION-CANDIDATES}.")
    Workload workload = Workload.MIXED;

    @Option(
            names = "--rate",
            paramLabel = "N",
            split = ",",
            description = "Arrivals a second. Several are run in turn.")
    List<Integer> rates = List.of(200);

    @Option(names = "--duration", paramLabel = "S", description = "The measured seconds at each rate.")
    int seconds = 60;

    @Option(names = "--warm-up", paramLabel = "S", description = "Seconds of rising load before that.")
    int warmUpSeconds = 60;

    @Option(names = "--customers", paramLabel = "N", description = "Accounts to open on each channel.")
    int customers = 200;

    @Option(names = "--channels", paramLabel = "NAME", split = ",", description = "Those that pay and collect.")
    List<String> channels = List.of("airstar", "cmb", "minsheng");

    @Option(
            names = "--debit-channels",
            paramLabel = "NAME",
            split = ",",
            description = "Those that only collect, and call back.")
    List<String> debitChannels = List.of("hsbc_edda", "hase_edda");

    @Option(names = "--provider", paramLabel = "NAME", description = "The split provider's channel.")
    String provider = "split_provider";

    @Option(names = "--url", description = "A deployment to load. Its HK market must be open.")
    @Nullable
    String url;

    @Option(names = "--demo-dir", paramLabel = "DIR", description = "The data folder of a running demo to load.")
    @Nullable
    Path demoFolder;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new GatlingSuite())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        if (seconds < 1 || warmUpSeconds < 1 || customers < 2 || rates.stream().anyMatch(rate -> rate < 1)) {
            System.err.println("Rates and lengths must be above 0, and there must be 2 customers or more.");
            return CommandLine.ExitCode.USAGE;
        }
        keepGatlingAtHome();
        try (Target target = demoFolder != null
                ? Target.demo(demoFolder)
                : url != null ? Target.at(url, System.getenv()) : Target.own()) {
            var market = Marketplace.open(target, channels, debitChannels, provider, customers);
            var run = new Run(
                    workload,
                    target,
                    market,
                    rates,
                    Duration.ofSeconds(warmUpSeconds),
                    Duration.ofSeconds(seconds),
                    new Tally());
            Stages.run = run;
            int exit;
            try (var watch = new Watch(run)) {
                exit = Gatling$.MODULE$.fromArgs(new String[] {
                    "--simulation",
                    Stages.class.getName(),
                    "--results-folder",
                    Workbench.TARGET.resolve("gatling").toString()
                });
                Workbench.report(
                        "gatling",
                        Map.of("rates", run.tally().byRate(), "minutes", watch.minutes(), "findings", target.verify()));
            }
            return exit == 0 && run.tally().passes() ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
        }
    }

    /** Its search for a newer release has no switch. That goes through the JDK's HTTP client, which nothing else here uses. */
    private static void keepGatlingAtHome() {
        System.setProperty("gatling.data.enableAnalytics", "false");
        System.setProperty("gatling.data.console.writePeriod", "60");
        System.setProperty("gatling.data.console.light", "true");
        ProxySelector.setDefault(new ProxySelector() {
            @Override
            public List<Proxy> select(URI uri) {
                if (uri.getScheme().startsWith("http")) {
                    throw new IllegalArgumentException("Only the target is called");
                }
                return List.of(Proxy.NO_PROXY);
            }

            @Override
            public void connectFailed(URI uri, SocketAddress address, IOException failure) {}
        });
    }
}
