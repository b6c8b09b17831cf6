package io.sluice.perf.compare;

import io.sluice.backoffice.archive.Archiver;
import io.sluice.backoffice.audit.Verifier;
import io.sluice.database.DatabaseAddress;
import io.sluice.perf.Workbench;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.storage.archive.Archive;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.LongStream;
import org.flywaydb.core.Flyway;
import org.postgresql.ds.PGSimpleDataSource;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** Fills a past day through the engine, and measures what archiving it takes and saves. Fails if `verify` finds anything. */
@CommandLine.Command(
        name = "perf/run archive",
        description = "The bytes and the time of archiving, and of the upgrade from 0.1.0.",
        showDefaultValues = true,
        mixinStandardHelpOptions = true)
public final class ArchiveSuite implements Callable<Integer> {
    private static final Verifier.Meter QUIET = (stage, done, total) -> {};

    /** Every table of 0.1.0 that grows with withdrawals, with its columns of then. */
    private static final String COPY_TO_FORMER = """
            SELECT format('INSERT INTO former.%1$I (%2$s) SELECT %2$s FROM public.%1$I', table_name, string_agg(column_name, ', '))
            FROM information_schema.columns WHERE table_schema = 'former' AND table_name IN (
                'account', 'bank_account', 'procedure', 'procedure_key', 'flow', 'posting', 'bank_message', 'batch')
            GROUP BY table_name""";

    @Option(names = "--procedures", paramLabel = "N", description = "How many withdrawals to archive.")
    long withdrawals = 200_000;

    @Option(names = "--in-flight", paramLabel = "N", description = "1 gives each withdrawal commits of its own.")
    int inFlight = 2048;

    private final Map<String, Object> figures = new LinkedHashMap<>();

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new ArchiveSuite()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, InterruptedException, SQLException {
        InstantSource past = InstantSource.offset(InstantSource.system(), Duration.ofDays(-100));
        try (var bench = new Workbench()) {
            Clientele clientele = Clientele.setUp(bench, past);
            DatabaseAddress database = clientele.copy("filled");
            long empty = packedBytes(database);
            try (var sluice = new SluiceEngine(database, clientele.keys(), new InstantBank(), past)) {
                Load.run(sluice, new Orders(clientele), inFlight, withdrawals);
            }
            figures.put("withdrawals", withdrawals);
            figures.put("seconds to upgrade from 0.1.0", upgrade(database));
            figures.put("bytes each live, packed", (packedBytes(database) - empty) / withdrawals);
            try (var archiver = new Archiver(database, clientele.keys().audit(), QUIET)) {
                archiver.useFolder(Files.createDirectory(bench.folder().resolve("archive")));
                List<Archive> files = archiveWhilePaying(archiver, database, clientele);
                figures.put(
                        "bytes each in the file",
                        files.stream().mapToLong(Archive::bytes).sum()
                                / files.stream().mapToLong(Archive::procedures).sum());
                figures.put("seconds to verify, with the file", verify(database, clientele));
                figures.put("bytes each left in the database, packed", leftBehind(database, files));
                long began = System.nanoTime();
                files.forEach(file -> archiver.bringBack(file.name()));
                figures.put("seconds to bring back", secondsSince(began));
            }
            verify(database, clientele);
            Workbench.report("archive", figures);
        }
        return CommandLine.ExitCode.OK;
    }

    /** Ten withdrawals a second go on meanwhile, one at a time. */
    private List<Archive> archiveWhilePaying(Archiver archiver, DatabaseAddress database, Clientele clientele)
            throws IOException {
        try (var sluice = new SluiceEngine(database, clientele.keys(), new InstantBank())) {
            var orders = new Orders(clientele);
            sluice.withdraw(orders).join();
            var over = new AtomicBoolean();
            CompletableFuture<long[]> paying = CompletableFuture.supplyAsync(() -> LongStream.generate(() -> {
                        LockSupport.parkNanos(100_000_000);
                        long began = System.nanoTime();
                        sluice.withdraw(orders).join();
                        return (System.nanoTime() - began) / 1_000_000;
                    })
                    .takeWhile(millis -> !over.get())
                    .sorted()
                    .toArray());
            long began = System.nanoTime();
            LocalDate before = TradingDay.dateAt(Instant.now()).minusDays(50);
            Archiver.Result result;
            try {
                result = archiver.archiveBefore(before);
            } finally {
                over.set(true);
            }
            figures.put("seconds to archive", secondsSince(began));
            figures.put("procedures removed", result.removed());
            long[] millis = paying.join();
            figures.put("a withdrawal meanwhile, median ms", millis[millis.length / 2]);
            figures.put("a withdrawal meanwhile, longest ms", millis[millis.length - 1]);
            if (result.removed() < withdrawals) {
                throw new IllegalStateException("Only " + result.removed() + " Procedures were removed");
            }
            return result.written();
        }
    }

    /** By table, for each Procedure that the database has ever had. */
    private static Map<String, Long> leftBehind(DatabaseAddress database, List<Archive> files) {
        packedBytes(database);
        long procedures = files.stream().mapToLong(Archive::procedures).sum();
        Map<String, Long> bytes = new LinkedHashMap<>();
        try (var session = new BulkSession(database)) {
            for (String table : List.of("procedure_key", "batch", "posting_0", "archive_block")) {
                bytes.put(
                        table,
                        session.one("SELECT pg_total_relation_size(?::regclass)", Cells::int8, table) / procedures);
            }
        }
        return bytes;
    }

    /** Copies the history into 0.1.0's tables, in a schema of their own, and times every migration since. */
    private static double upgrade(DatabaseAddress database) {
        var connections = new PGSimpleDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                return database.connect();
            }
        };
        try (var session = new BulkSession(database)) {
            Flyway.configure()
                    .dataSource(connections)
                    .schemas("former")
                    .target("6")
                    .load()
                    .migrate();
            session.list(COPY_TO_FORMER, Cells::text).forEach(session::execute);
            session.execute("UPDATE former.account SET day_totals = ''");
            session.execute("VACUUM ANALYZE");
            long began = System.nanoTime();
            Flyway.configure().dataSource(connections).schemas("former").load().migrate();
            double seconds = secondsSince(began);
            session.execute("DROP SCHEMA former CASCADE");
            return seconds;
        }
    }

    private static double verify(DatabaseAddress database, Clientele clientele) {
        long began = System.nanoTime();
        List<String> findings =
                Verifier.check(database, clientele.keys().audit(), null, QUIET).findings();
        if (!findings.isEmpty()) {
            throw new IllegalStateException(findings.get(0));
        }
        return secondsSince(began);
    }

    /** Without the free space in tables and indexes, which new rows would take. */
    private static long packedBytes(DatabaseAddress database) {
        try (var session = new BulkSession(database)) {
            session.execute("VACUUM (FULL, ANALYZE)");
            return session.one("SELECT pg_database_size(current_database())", Cells::int8);
        }
    }

    private static double secondsSince(long nanos) {
        return Math.round((System.nanoTime() - nanos) / 1e8) / 10.0;
    }
}
