package io.sluice.perf.idle;

import io.sluice.demo.Demo;
import io.sluice.perf.Workbench;
import io.sluice.storage.sql.BulkSession;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import org.springframework.util.FileSystemUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Counts every statement of a demo with no traffic, by {@code pg_stat_statements}. */
@Command(
        name = "perf/run idle",
        description = "Fails unless an idle demo runs fewer than 5 statements a second.",
        showDefaultValues = true)
public final class IdleSuite implements Callable<Integer> {
    private static final double LIMIT_PER_SECOND = 5;

    /** Every routine runs once at the start. */
    private static final int SETTLE_SECONDS = 3;

    private static final String COUNTED = """
            SELECT calls, left(regexp_replace(query, '\\s+', ' ', 'g'), 100) FROM pg_stat_statements
            WHERE query NOT LIKE '%pg_stat_statements%' ORDER BY calls DESC""";

    record Counted(long calls, String statement) {}

    record Figures(double statementsPerSecond, int seconds, List<Counted> statements) {}

    @Option(names = "--seconds", paramLabel = "S", description = "How long to count.")
    int seconds = 120;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new IdleSuite()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, SQLException, InterruptedException {
        if (seconds < 1) {
            System.err.println("--seconds must be 1 or more");
            return CommandLine.ExitCode.USAGE;
        }
        Path folder = Files.createTempDirectory(Files.createDirectories(Workbench.TARGET), "idle");
        var options = new Demo.Options(folder, 0, null, false, List.of());
        try {
            // PostgreSQL loads the counter only when it starts.
            try (var demo = new Demo(options)) {
                Workbench.execute(
                        demo.node().database().address(),
                        "ALTER SYSTEM SET shared_preload_libraries = 'pg_stat_statements'");
            }
            try (var demo = new Demo(options);
                    var session = new BulkSession(demo.node().database().address())) {
                Figures figures = count(session);
                Workbench.report("idle", figures);
                return figures.statementsPerSecond() < LIMIT_PER_SECOND ? 0 : 1;
            }
        } finally {
            FileSystemUtils.deleteRecursively(folder);
        }
    }

    private Figures count(BulkSession session) throws InterruptedException {
        session.execute("CREATE EXTENSION pg_stat_statements");
        TimeUnit.SECONDS.sleep(SETTLE_SECONDS);
        session.execute("SELECT pg_stat_statements_reset()");
        TimeUnit.SECONDS.sleep(seconds);
        List<Counted> statements = session.list(COUNTED, cells -> new Counted(cells.int8(), cells.text()));
        long calls = statements.stream().mapToLong(Counted::calls).sum();
        return new Figures(Math.round(100.0 * calls / seconds) / 100.0, seconds, statements);
    }
}
