package io.sluice.demo;

import static java.util.Objects.requireNonNull;

import io.sluice.auth.SharedSecret;
import io.sluice.banksim.SimulatedAssetSystem;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.channel.ChannelConfig;
import io.sluice.database.DatabaseAddress;
import io.sluice.database.EmbeddedPostgres;
import io.sluice.database.Migrations;
import io.sluice.database.PostgresBinaries;
import io.sluice.datafolder.DataFolder;
import io.sluice.keys.Secret;
import io.sluice.runtime.node.Node;
import io.sluice.server.Server;
import io.sluice.server.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** A running demo. Its data survives a restart and a kill. */
public final class Demo implements AutoCloseable {
    /**
     * How to run it.
     *
     * @param clock where a new demo's clock starts; null for the usual start
     * @param settings arguments of the form {@code --name=value}
     */
    public record Options(Path folder, int port, @Nullable Instant clock, boolean traffic, List<String> settings) {}

    private final Parts parts = new Parts();
    private final Server server;
    private final SandboxClock clock;
    private final SimulatedBanks banks;
    private final DataFolder.Ready ready;
    private final Customer customer;

    /** Blocks until it is ready. */
    public Demo(Options options) throws IOException {
        try {
            var folder = new DataFolder(options.folder());
            Setup given = setup(options, Map.of());
            parts.add(folder.claim());
            DataFolder.Secrets secrets = folder.secrets();
            Instant start = options.clock() != null ? options.clock() : SandboxClock.usualStart(Instant.now());
            clock = parts.add(new SandboxClock(folder.path().resolve("clock"), start));
            Mono<SimulatedBanks> startingBanks = startBanks(folder, given);
            startingBanks.onErrorComplete().subscribe();
            DatabaseAddress database = startDatabase(folder, secrets);
            banks = requireNonNull(startingBanks.block());
            var funds = parts.add(new SimulatedAssetSystem(folder.path().resolve("banks"), 0));
            // Somebody who is trying out their own asset system gives its address.
            Setup setup = given.properties().funds().address() != null ? given : setup(options, funds.settings());
            var tokens = new SharedSecret(Secret.parse(secrets.tokenSecret()));
            server = parts.add(Server.start(new Server.Plan(
                    setup,
                    database,
                    secrets.keys(),
                    tokens.tokens().trusting(Staff.SERVICE.name()),
                    clock,
                    Segregation.marked(
                            Stream.concat(ManualChannels.ALL.stream(), banks.channels().stream()),
                            setup.properties().channels()),
                    true,
                    List.of(banks, funds, tokens, SandboxEndpoints.class))));
            String url = "http://127.0.0.1:" + server.port();
            banks.callBackAt(url);
            Node node = server.node();
            customer = requireNonNull(Staff.setDuty(node.engine(), node.currentSettings(), options.traffic())
                    .then(connected(node, banks))
                    .then(Customer.setUp(node.engine(), node.vault(), "demo", "airstar", "88001234"))
                    .block());
            if (options.traffic()) {
                parts.<AutoCloseable>add(Traffic.start(
                        node.engine(),
                        node.database(),
                        node.clock(),
                        node.currentSettings(),
                        node.vault(),
                        new Scenarios(
                                node.engine(),
                                node.database(),
                                node.clock(),
                                node.currentSettings(),
                                node.vault(),
                                banks))::dispose);
            }
            Map<String, String> staff = Staff.tokens(tokens);
            // A browser keeps the fragment to itself, so the token reaches no log.
            String consoleUrl = url + "/#sandbox=" + staff.get("admin");
            ready = new DataFolder.Ready(url, consoleUrl, database.url(), staff);
            folder.announce(ready);
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    public DataFolder.Ready ready() {
        return ready;
    }

    public Customer customer() {
        return customer;
    }

    public Node node() {
        return server.node();
    }

    public SimulatedBanks banks() {
        return banks;
    }

    public SandboxClock clock() {
        return clock;
    }

    @Override
    public void close() {
        parts.close();
    }

    private static Setup setup(Options options, Map<String, String> more) {
        if (options.settings().stream()
                .anyMatch(setting -> setting.matches("(?is)--(management\\.)?server\\.(address|port)=.*"))) {
            throw new IllegalArgumentException("The demo listens on loopback only, on the port that --port gives.");
        }
        List<String> arguments = new ArrayList<>(options.settings());
        more.forEach((name, value) -> arguments.add("--" + name + "=" + value));
        arguments.add("--sluice.clearing.trading=service");
        arguments.addAll(List.of("--server.address=127.0.0.1", "--server.port=" + options.port()));
        return Setup.isolated(arguments);
    }

    private DatabaseAddress startDatabase(DataFolder folder, DataFolder.Secrets secrets) throws IOException {
        Path home = folder.path().resolve("postgres");
        var binaries = PostgresBinaries.in(home.resolve("programs"));
        DatabaseAddress address = parts.add(EmbeddedPostgres.start(binaries, home, secrets.databasePassword()))
                .address();
        Migrations.apply(address);
        return address;
    }

    /** Their keys and ciphers take a while to load, so they start while the database does. */
    private Mono<SimulatedBanks> startBanks(DataFolder folder, Setup setup) {
        // A bank deduplicates unless its channel is told that it does not.
        Predicate<String> deduplicates = name -> new ChannelConfig(name, Map.of("deduplicates", "true"))
                .with(setup.properties().channels().getOrDefault(name, Map.of()))
                .deduplicates();
        return Mono.fromCallable(
                        () -> parts.add(SimulatedBanks.start(folder.path().resolve("banks"), clock, deduplicates, 0)))
                .subscribeOn(Schedulers.boundedElastic())
                .cache();
    }

    /** So that a first request on any channel is sent at once. */
    private static Mono<?> connected(Node node, SimulatedBanks banks) {
        return Mono.fromSupplier(() -> node.switchboard().lines().stream()
                        .filter(line -> banks.find(line.name()).isPresent())
                        .allMatch(line -> line.channel().connected()))
                .filter(all -> all)
                .repeatWhenEmpty(empty -> empty.delayElements(Duration.ofMillis(20)))
                // A setting may have pointed a channel elsewhere. Its link says so in the log.
                .timeout(Duration.ofSeconds(20), Mono.empty());
    }
}
