package io.sluice.perf.verify;

import io.sluice.database.DatabaseAddress;
import io.sluice.keys.Secret;
import io.sluice.perf.Workbench;
import io.sluice.perf.compare.Clientele;
import io.sluice.perf.compare.InstantBank;
import io.sluice.perf.compare.Load;
import io.sluice.perf.compare.Orders;
import io.sluice.perf.compare.SluiceEngine;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Fills a database through the real engine, and times the shipped {@code sluice verify} over it. */
@Command(
        name = "perf/run verify",
        description = "Times `sluice verify` in a 256 MB heap. Fails if it finds anything.",
        showDefaultValues = true)
public final class TimeVerify implements Callable<Integer> {
    private static final int IN_FLIGHT = 2048;
    private static final Duration PATIENCE = Duration.ofMinutes(30);
    private static final Pattern CLEAN = Pattern.compile("OK: ([0-9]+) Procedures");

    /**
     * The suite's figures.
     *
     * @param procedures the withdrawals, and each customer's opening deposit
     * @param seconds from starting the JVM to its exit
     */
    record Figures(long procedures, double seconds) {}

    @Option(names = "--procedures", paramLabel = "N", description = "How many withdrawals to make.")
    long withdrawals = 1_000_000;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new TimeVerify()).execute(arguments));
    }

    @Override
    public Integer call() throws IOException, SQLException, InterruptedException {
        if (withdrawals < 1) {
            System.err.println("--procedures must be above 0.");
            return CommandLine.ExitCode.USAGE;
        }
        try (var bench = new Workbench()) {
            Clientele clientele = Clientele.setUp(bench);
            DatabaseAddress database = clientele.copy("filled");
            fill(database, clientele);

            long startNanos = System.nanoTime();
            long procedures =
                    verify(database, clientele.keys().audit(), bench.folder().resolve("verify.txt"));
            double seconds = secondsSince(startNanos);
            if (procedures < withdrawals) {
                throw new IllegalStateException("Only " + procedures + " Procedures were checked");
            }
            Workbench.report("verify", new Figures(procedures, seconds));
        }
        return CommandLine.ExitCode.OK;
    }

    private void fill(DatabaseAddress database, Clientele clientele) throws InterruptedException {
        System.out.printf("Making %,d withdrawals.%n", withdrawals);
        long startNanos = System.nanoTime();
        try (var sluice = new SluiceEngine(database, clientele.keys(), new InstantBank())) {
            Load.run(sluice, new Orders(clientele), IN_FLIGHT, withdrawals);
        }
        System.out.printf("That took %.1f s.%n", secondsSince(startNanos));
    }

    /** Returns how many Procedures it checked. */
    private static long verify(DatabaseAddress database, Secret auditKey, Path output)
            throws IOException, InterruptedException {
        Process process = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx256m",
                        "-jar",
                        Path.of("crm-gateway", "target", "sluice.jar").toString(),
                        "verify",
                        "--sluice.database.url=" + database.url(),
                        "--sluice.keys.audit=" + auditKey.encoded())
                .redirectOutput(output.toFile())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        try {
            boolean passed = process.waitFor(PATIENCE.toSeconds(), TimeUnit.SECONDS) && process.exitValue() == 0;
            String said = Files.readString(output);
            System.out.print(said);
            Matcher clean = CLEAN.matcher(said);
            if (!passed || !clean.find()) {
                throw new IllegalStateException("`sluice verify` did not pass");
            }
            return Long.parseLong(clean.group(1));
        } finally {
            process.destroyForcibly();
        }
    }

    private static double secondsSince(long startNanos) {
        return Math.round((System.nanoTime() - startNanos) / 1e8) / 10.0;
    }
}
