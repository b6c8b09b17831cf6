package io.sluice.database;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** A PostgreSQL server in a folder: durable commits, a password, and loopback only. */
public final class EmbeddedPostgres implements AutoCloseable {
    private static final String SUPERUSER = "sluice";
    private static final Duration PATIENCE = Duration.ofMinutes(2);
    private static final List<String> SETTINGS = List.of(
            "listen_addresses=127.0.0.1",
            "unix_socket_directories=",
            "fsync=on",
            "synchronous_commit=on",
            "full_page_writes=on",
            "shared_buffers=512MB",
            "max_connections=200",
            "max_wal_size=4GB",
            "checkpoint_timeout=15min",
            "autovacuum_naptime=10s",
            "log_parameter_max_length=0");

    private final PostgresBinaries binaries;
    private final Path folder;
    private final Path data;
    private final FolderLock lock;
    private final DatabaseAddress address;

    private EmbeddedPostgres(PostgresBinaries binaries, Path folder, FolderLock lock, DatabaseAddress address) {
        this.binaries = binaries;
        this.folder = folder;
        this.data = folder.resolve("data");
        this.lock = lock;
        this.address = address;
    }

    /** Starts the server, creating its database first if the folder has none. Refuses a folder that is in use. */
    public static EmbeddedPostgres start(PostgresBinaries binaries, Path folder, String password) throws IOException {
        Files.createDirectories(folder);
        FolderLock lock = FolderLock.take(folder);
        var address = new DatabaseAddress("127.0.0.1", freePort(), "postgres", SUPERUSER, password, "disable");
        var server = new EmbeddedPostgres(binaries, folder.toRealPath(), lock, address);
        try {
            if (!Files.isDirectory(server.data)) {
                server.create();
            }
            server.stopOrphan();
            server.launch();
            return server;
        } catch (IOException | RuntimeException e) {
            lock.close();
            throw e;
        }
    }

    public DatabaseAddress address() {
        return address;
    }

    /** Stops it as a power cut would, and starts it again on the same port. */
    public void crashAndRecover() throws IOException {
        control("stop", "--mode=immediate");
        launch();
    }

    @Override
    public void close() throws IOException {
        try (lock) {
            control("stop", "--mode=fast");
        }
    }

    private void create() throws IOException {
        Path staging = Files.createTempDirectory(folder, "creating");
        Path passwordFile = Files.writeString(staging.resolve("password"), address.password());
        run(
                "initdb",
                List.of(
                        "--pgdata=" + staging.resolve("data"),
                        "--username=" + SUPERUSER,
                        "--pwfile=" + passwordFile,
                        "--auth=scram-sha-256",
                        "--encoding=UTF8",
                        "--locale=C"));
        Files.move(staging.resolve("data"), data, StandardCopyOption.ATOMIC_MOVE);
        Files.delete(passwordFile);
        Files.delete(staging);
    }

    /** The server outlives a JVM that is killed. We hold the folder's lock, so a server on it is such an orphan. */
    private void stopOrphan() throws IOException {
        Path pidFile = data.resolve("postmaster.pid");
        if (!Files.exists(pidFile)) {
            return;
        }
        // After a reboot, or in a copied folder, the number may belong to some other process.
        boolean ours = Files.readAllLines(pidFile).stream()
                .findFirst()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid.strip())))
                .flatMap(process -> process.info().commandLine())
                .filter(commandLine -> commandLine.contains(data.toString()))
                .isPresent();
        if (ours) {
            control("stop", "--mode=fast");
        } else {
            Files.delete(pidFile);
        }
    }

    private void launch() throws IOException {
        String options = "-p " + address.port() + " -c " + String.join(" -c ", SETTINGS);
        control("start", "--log=" + folder.resolve("postgres.log"), "--options=" + options);
    }

    private void control(String... arguments) throws IOException {
        List<String> all = new ArrayList<>(List.of(arguments));
        all.addAll(List.of("--pgdata=" + data, "--wait", "--timeout=" + PATIENCE.toSeconds()));
        run("pg_ctl", all);
    }

    private void run(String program, List<String> arguments) throws IOException {
        Path output = folder.resolve(program + ".log");
        Process process = new ProcessBuilder(binaries.command(program, arguments))
                .redirectErrorStream(true)
                .redirectOutput(output.toFile())
                .start();
        if (process.onExit().join().exitValue() != 0) {
            throw new IOException("PostgreSQL's %s failed (its logs are in %s): %s"
                    .formatted(program, folder, String.join(" ", Files.readAllLines(output))));
        }
    }

    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }
}
