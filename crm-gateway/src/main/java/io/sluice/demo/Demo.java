package io.sluice.demo;

import static java.util.Objects.requireNonNull;

import io.sluice.auth.SharedSecret;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.database.DatabaseAddress;
import io.sluice.database.EmbeddedPostgres;
import io.sluice.database.Migrations;
import io.sluice.database.PostgresBinaries;
import io.sluice.engine.Node;
import io.sluice.keys.Secret;
import io.sluice.server.Server;
import io.sluice.server.Setup;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** A running demo. Its data survives a restart and a kill. */
public final class Demo implements AutoCloseable {
    /**
     * How to run it.
     *
     * @param clock where a new demo's clock starts; null for the usual start
     * @param settings arguments of the form {@code --name=value}
     */
    public record Options(Path folder, int port, @Nullable Instant clock, boolean traffic, List<String> settings) {}

    /** What has been started, the latest first. */
    private final Deque<AutoCloseable> parts = new ArrayDeque<>();

    private final Server server;
    private final SandboxClock clock;
    private final DemoFolder.Ready ready;
    private final Customer customer;

    /** Blocks until it is ready. */
    public Demo(Options options) throws IOException {
        try {
            var folder = new DemoFolder(options.folder());
            Setup setup = setup(options);
            parts.push(folder.claim());
            DemoFolder.Secrets secrets = folder.secrets();
            DatabaseAddress database = startDatabase(folder, secrets);
            Instant start = options.clock() != null ? options.clock() : SandboxClock.usualStart(Instant.now());
            clock = started(new SandboxClock(folder.path().resolve("clock"), start));
            SimulatedBanks banks = started(SimulatedBanks.start(folder.path().resolve("banks"), clock, true));
            var tokens = new SharedSecret(Secret.parse(secrets.tokenSecret()));
            server = started(Server.start(new Server.Plan(
                    setup,
                    database,
                    secrets.keys(),
                    tokens.tokens(),
                    clock,
                    Stream.concat(ManualChannels.ALL.stream(), banks.channels().stream())
                            .toList(),
                    true,
                    List.of(clock, banks, SandboxEndpoints.class))));
            Node node = server.node();
            customer = requireNonNull(Staff.setDuty(node, options.traffic())
                    .then(Customer.setUp(node, "demo", "airstar", "88001234"))
                    .block());
            if (options.traffic()) {
                parts.push(Traffic.start(node)::dispose);
            }
            Map<String, String> staff = Staff.tokens(tokens);
            String url = "http://127.0.0.1:" + server.port();
            ready = new DemoFolder.Ready(url, url + "/#token=" + staff.get("supervisor1"), database.url(), staff);
            folder.announce(ready);
        } catch (IOException | RuntimeException e) {
            close();
            throw e;
        }
    }

    public DemoFolder.Ready ready() {
        return ready;
    }

    public Customer customer() {
        return customer;
    }

    public Node node() {
        return server.node();
    }

    public SandboxClock clock() {
        return clock;
    }

    @Override
    public void close() {
        for (AutoCloseable part = parts.poll(); part != null; part = parts.poll()) {
            try {
                part.close();
            } catch (Exception e) {
                LoggerFactory.getLogger(Demo.class).warn("Part of the demo did not stop cleanly: {}", e.toString());
            }
        }
    }

    private static Setup setup(Options options) {
        if (options.settings().stream()
                .anyMatch(setting -> setting.matches("(?is)--(management\\.)?server\\.(address|port)=.*"))) {
            throw new IllegalArgumentException("The demo listens on loopback only, on the port that --port gives.");
        }
        List<String> arguments = new ArrayList<>(options.settings());
        arguments.addAll(List.of("--server.address=127.0.0.1", "--server.port=" + options.port()));
        return Setup.isolated(arguments);
    }

    private DatabaseAddress startDatabase(DemoFolder folder, DemoFolder.Secrets secrets) throws IOException {
        Path home = folder.path().resolve("postgres");
        var binaries = PostgresBinaries.in(home.resolve("programs"));
        DatabaseAddress address = started(EmbeddedPostgres.start(binaries, home, secrets.databasePassword()))
                .address();
        Migrations.apply(address);
        return address;
    }

    private <T extends AutoCloseable> T started(T part) {
        parts.push(part);
        return part;
    }
}
