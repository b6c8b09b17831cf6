package io.sluice.testing;

import io.sluice.database.DatabaseAddress;
import io.sluice.database.EmbeddedPostgres;
import io.sluice.database.PostgresBinaries;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** A real primary and a streaming standby on loopback, behind one address that follows the primary. */
public final class ReplicatedPostgres implements AutoCloseable {
    private static final String WAITING = "FROM pg_stat_activity WHERE wait_event = 'SyncRep'";

    private record Server(EmbeddedPostgres postgres, Path folder) {
        TestDatabase sql() {
            return new TestDatabase(postgres.address());
        }

        void set(String name, String value) {
            sql().execute("ALTER SYSTEM SET %s = '%s'".formatted(name, value));
            sql().execute("SELECT pg_reload_conf()");
            Rig.eventually(() -> sql().column("SHOW " + name), List.of(value)::equals);
        }

        /** As a power cut would. The folder goes too. */
        void destroy() throws IOException {
            if (!Files.exists(folder)) {
                return;
            }
            String pid =
                    Files.readAllLines(folder.resolve("data/postmaster.pid")).get(0);
            new ProcessBuilder("sh", "-c", "kill -QUIT " + Long.parseLong(pid))
                    .start()
                    .onExit()
                    .join();
            while (Files.exists(folder.resolve("data/postmaster.pid"))) {
                LockSupport.parkNanos(10_000_000);
            }
            TestDatabase.deleteTree(folder);
        }
    }

    private final PostgresBinaries binaries;
    private final Path folder;
    private final String password = UUID.randomUUID().toString();
    private final Relay front;
    private Server primary;
    private Server standby;
    private int folders;

    /** It starts with a primary alone. */
    public ReplicatedPostgres(PostgresBinaries binaries, Path folder) throws IOException {
        this.binaries = binaries;
        this.folder = folder;
        primary = start(nextFolder());
        front = new Relay(primary.postgres().address().port());
        // The servers would outlive a run that is interrupted.
        Runtime.getRuntime().addShutdownHook(new Thread(this::close));
        primary.set("wal_keep_size", "1GB");
    }

    /** As its superuser. */
    public DatabaseAddress address() {
        DatabaseAddress real = primary.postgres().address();
        return new DatabaseAddress(real.host(), front.port(), real.database(), real.user(), password, "disable");
    }

    /** Replaces any standby with a new one, and blocks until that has caught up. */
    public void addStandby() throws IOException {
        dropStandby();
        Path copy = copyPrimary(false);
        Files.createFile(copy.resolve("data/standby.signal"));
        Files.writeString(
                copy.resolve("data/postgresql.auto.conf"),
                "primary_conninfo = '%s'\n".formatted(primaryInfo()),
                StandardOpenOption.APPEND);
        standby = start(copy);
        awaitCaughtUp();
    }

    public void synchronous(boolean on) {
        primary.set("synchronous_standby_names", on ? "*" : "");
    }

    /** From now on the standby gets nothing. */
    public void cutReplication() {
        standby.set("primary_conninfo", "");
        Rig.eventually(() -> primary.sql().number("SELECT count(*) FROM pg_stat_replication"), senders -> senders == 0);
    }

    public void resumeReplication() {
        standby.set("primary_conninfo", primaryInfo());
        awaitCaughtUp();
    }

    public void awaitCaughtUp() {
        String end = primary.sql().column("SELECT pg_current_wal_lsn()").get(0);
        Rig.eventually(
                () -> primary.sql().number("SELECT count(*) FROM pg_stat_replication WHERE flush_lsn >= '" + end + "'"),
                caughtUp -> caughtUp == 1);
    }

    /** The statements of one application whose commits wait for the standby. */
    public List<String> waits(String application) {
        return primary.sql().column("SELECT query %s AND application_name = '%s'".formatted(WAITING, application));
    }

    /** Ends those waits with {@code pg_cancel_backend} or {@code pg_terminate_backend}. Their commits become visible. */
    public void interruptWaits(String function) {
        primary.sql().execute("SELECT %s(pid) %s".formatted(function, WAITING));
    }

    /** The primary dies, and the standby is promoted with whatever it has. */
    public void failOver() throws IOException {
        primary.destroy();
        promote();
    }

    /** The primary hands all of its log to the standby and stops, and the standby is promoted. */
    public void switchOver() throws IOException {
        primary.postgres().close();
        TestDatabase.deleteTree(primary.folder());
        promote();
    }

    /** A base backup, taken while the primary runs. */
    public Path backUp() throws IOException {
        return copyPrimary(true);
    }

    /** Both servers die, and the backup is started in their place, on its own timeline as after a crash. */
    public void restore(Path backup) throws IOException {
        primary.destroy();
        dropStandby();
        serve(start(backup));
    }

    @Override
    public synchronized void close() {
        try (front) {
            primary.destroy();
            dropStandby();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void promote() {
        standby.sql().execute("SELECT pg_promote()");
        serve(standby);
        standby = null;
    }

    private void serve(Server server) {
        primary = server;
        front.redirect(server.postgres().address().port());
    }

    private void dropStandby() throws IOException {
        if (standby != null) {
            standby.destroy();
            standby = null;
        }
    }

    private String primaryInfo() {
        DatabaseAddress real = primary.postgres().address();
        return "host=%s port=%d user=%s password=%s".formatted(real.host(), real.port(), real.user(), password);
    }

    /** The embedded programs lack {@code pg_basebackup}, so this uses the functions that it is built on. */
    private Path copyPrimary(boolean withLog) throws IOException {
        Path from = primary.folder().resolve("data");
        Path copy = nextFolder();
        Path to = copy.resolve("data");
        try (var session = new BulkSession(primary.postgres().address())) {
            session.execute("SELECT pg_backup_start('copy', fast => true)");
            copyTree(from, to, Set.of("pg_wal", "postmaster.pid", "postgresql.auto.conf"));
            Files.writeString(
                    to.resolve("backup_label"),
                    session.one("SELECT labelfile FROM pg_backup_stop(false)", Cells::text));
        }
        Files.createDirectories(to.resolve("pg_wal"));
        try (Stream<Path> log = Files.list(from.resolve("pg_wal"))) {
            for (Path file : log.filter(each -> withLog || each.toString().endsWith(".history"))
                    .toList()) {
                copyTree(file, to.resolve("pg_wal").resolve(file.getFileName()), Set.of());
            }
        }
        Files.writeString(
                to.resolve("postgresql.auto.conf"), "wal_keep_size = 1GB\nwal_retrieve_retry_interval = 200ms\n");
        return copy;
    }

    private static void copyTree(Path from, Path to, Set<String> without) throws IOException {
        try {
            Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES);
            if (Files.isDirectory(from)) {
                try (Stream<Path> files = Files.list(from)) {
                    for (Path file : files.filter(
                                    each -> !without.contains(each.getFileName().toString()))
                            .toList()) {
                        copyTree(file, to.resolve(file.getFileName()), without);
                    }
                }
            }
        } catch (NoSuchFileException droppedMeanwhile) {
            // The log makes up for whatever changes during the copy.
        }
    }

    private Server start(Path in) throws IOException {
        return new Server(EmbeddedPostgres.start(binaries, in, password), in);
    }

    private Path nextFolder() throws IOException {
        return Files.createDirectories(folder.resolve("server" + folders++));
    }
}
