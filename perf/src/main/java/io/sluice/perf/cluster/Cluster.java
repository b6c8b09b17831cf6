package io.sluice.perf.cluster;

import io.sluice.auth.SharedSecret;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.database.DatabaseAddress;
import io.sluice.database.ServeRole;
import io.sluice.keys.Secret;
import io.sluice.perf.Workbench;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.storage.vault.ServiceKeys;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * PostgreSQL, {@code bank-sim} and any number of {@code serve} nodes, which run as a role that cannot alter history.
 * The Hong Kong market is always open. Closing it ends them all, and leaves their logs.
 */
public final class Cluster implements AutoCloseable {
    /** For a short life on a crowded machine: it starts sooner, and never gets as fast. */
    public static final List<String> QUICK_JVM = List.of("-Xmx384m", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC");

    /** For a node whose speed is measured. */
    public static final List<String> TIMED_JVM = List.of("-Xms512m", "-Xmx512m");

    private static final String ROLE = "sluice_serve";
    private static final Pattern TOKEN = Pattern.compile("Bearer ([^']+)'");
    private static final int MOST_NODES = 4;

    private final Workbench bench;
    private final Path logs;
    private final Path bankFolder;
    private final DatabaseAddress owner;
    private final String password = UUID.randomUUID().toString();
    private final SharedSecret tokens = new SharedSecret(Secret.random());
    private final ServiceKeys keys = ServiceKeys.random();
    private final List<Program> programs = new CopyOnWriteArrayList<>();
    private final List<Program> nodes = new ArrayList<>();
    private final int firstPort = freePorts(MOST_NODES + 4 + SimulatedBanks.NAMES.size());
    private final Program banks;

    /** Blocks until the database and the banks are ready. Logs go to {@code perf/target/SUITE-logs}. */
    public Cluster(String suite, boolean banksDeduplicate)
            throws IOException, InterruptedException, java.sql.SQLException {
        this(suite, banksDeduplicate, null);
    }

    /** The same on a database that has the schema already, in place of the workbench's own. */
    public Cluster(String suite, boolean banksDeduplicate, @Nullable DatabaseAddress database)
            throws IOException, InterruptedException, java.sql.SQLException {
        logs = Workbench.TARGET.resolve(suite + "-logs").toAbsolutePath();
        org.springframework.util.FileSystemUtils.deleteRecursively(logs);
        Files.createDirectories(logs);
        bench = new Workbench();
        bankFolder = bench.folder().resolve("banks").toAbsolutePath();
        owner = database != null ? database : bench.database("sluice");
        Workbench.execute(owner, "CREATE ROLE " + ROLE + " LOGIN PASSWORD '" + password + "'");
        ServeRole.grant(owner, ROLE);
        List<String> arguments = new ArrayList<>(List.of(
                "bank-sim",
                "--port=" + (firstPort + MOST_NODES),
                "--data-dir=" + bankFolder,
                "--sluice-url=" + url(0)));
        if (!banksDeduplicate) {
            arguments.add("--no-deduplication");
        }
        // The banks keep their whole books in memory, and the last -Xmx holds.
        banks = program(
                "bank-sim",
                Stream.concat(QUICK_JVM.stream(), Stream.of("-Xmx2g")).toList(),
                arguments);
        banks.start();
    }

    /** Starts the next node, and blocks until it is ready. Settings are written {@code --name=value}. */
    public Program addNode(List<String> javaOptions, List<String> settings) throws IOException, InterruptedException {
        return addNode(javaOptions, settings, owner.port());
    }

    /** The same, reaching the database through this port. */
    public Program addNode(List<String> javaOptions, List<String> settings, int databasePort)
            throws IOException, InterruptedException {
        if (nodes.size() == MOST_NODES) {
            throw new IllegalStateException("There are ports for " + MOST_NODES + " nodes");
        }
        List<String> arguments = arguments("serve", databasePort);
        arguments.addAll(List.of(
                "--server.address=127.0.0.1",
                "--server.port=" + (firstPort + nodes.size()),
                channels(),
                "--sluice.markets.HK.always-open=true"));
        arguments.addAll(settings);
        Program node = program("node" + nodes.size(), javaOptions, arguments);
        nodes.add(node);
        node.start();
        return node;
    }

    public List<Program> nodes() {
        return List.copyOf(nodes);
    }

    public Program banks() {
        return banks;
    }

    public Workbench bench() {
        return bench;
    }

    /** As its superuser. */
    public DatabaseAddress database() {
        return owner;
    }

    public Path logs() {
        return logs;
    }

    public String url(int node) {
        return "http://127.0.0.1:" + (firstPort + node);
    }

    /** Good for a day, on every node. */
    public String token(String name, Role role) {
        return tokens.issue(Actor.of(name, role), Instant.now().plus(Duration.ofDays(1)));
    }

    public ApiClient caller(int node, Role role) {
        return new ApiClient(url(node), token(Wire.name(role), role));
    }

    /** The banks' sandbox endpoints. Each start of theirs has a new token, and while they start there is none. */
    public Mono<ApiClient> bankCounter() {
        return Mono.fromCallable(() -> {
            Matcher printed = TOKEN.matcher(banks.output());
            if (!printed.find()) {
                throw new IOException("The banks are starting");
            }
            return new ApiClient(url(MOST_NODES), printed.group(1));
        });
    }

    /** Runs {@code sluice verify}, and gives its findings. */
    public List<String> verify() throws IOException, InterruptedException {
        return run("verify", List.of());
    }

    /** Runs a command that ends by itself, with the nodes' settings and these. Gives what it printed, if it failed. */
    public List<String> run(String command, List<String> settings) throws IOException, InterruptedException {
        List<String> arguments = arguments(command, owner.port());
        arguments.add(channels());
        arguments.addAll(settings);
        Program program = program(command, QUICK_JVM, arguments);
        int exit = program.runToEnd();
        return exit == 0
                ? List.of()
                : Stream.concat(
                                Stream.of(command + " exited with " + exit),
                                program.output().lines())
                        .toList();
    }

    @Override
    public void close() {
        programs.forEach(Program::close);
        bench.close();
    }

    private String channels() {
        return "--spring.config.import=" + bankFolder.resolve("channels.properties");
    }

    private Program program(String name, List<String> javaOptions, List<String> arguments) {
        var program = new Program(logs, name, javaOptions, arguments);
        programs.add(program);
        return program;
    }

    private List<String> arguments(String command, int databasePort) {
        var database = new DatabaseAddress(owner.host(), databasePort, owner.database(), ROLE, password, "disable");
        return new ArrayList<>(List.of(
                command,
                "--sluice.database.url=" + database.url() + "?sslmode=disable",
                "--sluice.keys.audit=" + keys.audit().encoded(),
                "--sluice.keys.encryption=" + keys.encryption().encoded(),
                "--sluice.auth.secret=" + tokens.secret().encoded()));
    }

    /** Below those that the system lends to outgoing connections, so that a process finds its own free again. */
    private static int freePorts(int count) {
        return ThreadLocalRandom.current()
                .ints(100, 20_000, 30_000)
                .filter(first -> IntStream.range(first, first + count).allMatch(Cluster::free))
                .findFirst()
                .orElseThrow();
    }

    private static boolean free(int port) {
        try (var socket = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
            return socket.isBound();
        } catch (IOException inUse) {
            return false;
        }
    }
}
