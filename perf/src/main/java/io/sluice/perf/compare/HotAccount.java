package io.sluice.perf.compare;

import io.sluice.backoffice.audit.Verifier;
import io.sluice.database.DatabaseAddress;
import io.sluice.money.Money;
import io.sluice.perf.Workbench;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.State;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** How much it costs when everyone wants the same account. Each pattern's books are verified after each round. */
@CommandLine.Command(
        name = "perf/run crowding",
        description = "Transfers and withdrawals a second, spread evenly and on one account.",
        showDefaultValues = true,
        mixinStandardHelpOptions = true)
public final class HotAccount implements Callable<Integer> {
    private static final int IN_FLIGHT = 4096;

    private enum Pattern {
        TRANSFERS_SPREAD,
        TRANSFERS_TO_ONE_MERCHANT,
        TRANSFERS_BOTH_WAYS,
        WITHDRAWALS_SPREAD,
        WITHDRAWALS_FROM_ONE_ACCOUNT
    }

    @Option(names = "--rounds", paramLabel = "N", description = "The figure is their median.")
    int rounds = 3;

    @Option(names = "--seconds", paramLabel = "S", description = "The measured part of a round.")
    int seconds = 3;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new HotAccount()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        Map<Pattern, Score> scores = new EnumMap<>(Pattern.class);
        long deadlocks = 0;
        try (var bench = new Workbench()) {
            Clientele clientele = Clientele.setUp(bench);
            // Round 0 only warms the JIT.
            for (int round = 0; round <= rounds; round++) {
                for (Pattern pattern : Pattern.values()) {
                    DatabaseAddress database = clientele.copy("heat");
                    double rate = rate(pattern, clientele, database);
                    Verifier.Report report = round == 0
                            ? null
                            : Verifier.check(database, clientele.keys().audit(), null, (stage, done, total) -> {});
                    if (report != null && !report.clean()) {
                        throw new IllegalStateException(report.findings().toString());
                    }
                    deadlocks += deadlocks(database);
                    Clientele.drop(database);
                    if (round > 0) {
                        scores.computeIfAbsent(pattern, first -> new Score(IN_FLIGHT, new ArrayList<>()))
                                .rounds()
                                .add(rate);
                    }
                }
            }
        }
        Map<String, Long> figures = new LinkedHashMap<>();
        scores.forEach((pattern, score) -> {
            System.out.printf("%-30s %s%n", Wire.name(pattern), score);
            figures.put(Wire.name(pattern), Math.round(score.median()));
        });
        figures.put("deadlocks", deadlocks);
        Workbench.report("crowding", figures);
        return deadlocks == 0 ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }

    private double rate(Pattern pattern, Clientele clientele, DatabaseAddress database) throws InterruptedException {
        try (var sluice = new SluiceEngine(database, clientele.keys(), new InstantBank())) {
            Contestant calls = new Contestant() {
                @Override
                public CompletableFuture<Integer> withdraw(Orders orders) {
                    return one(pattern, clientele.customers(), sluice).thenApply(done -> 1);
                }

                @Override
                public void close() {}
            };
            return Load.rate(
                    calls, new Orders(clientele), IN_FLIGHT, Duration.ofSeconds(1), Duration.ofSeconds(seconds));
        }
    }

    private static CompletableFuture<?> one(Pattern pattern, List<Clientele.Customer> all, SluiceEngine sluice) {
        ThreadLocalRandom random = ThreadLocalRandom.current();
        int anyone = random.nextInt(1, all.size());
        return switch (pattern) {
            case TRANSFERS_SPREAD ->
                transfer(sluice, all.get(anyone), all.get((anyone + random.nextInt(1, all.size())) % all.size()));
            case TRANSFERS_TO_ONE_MERCHANT -> transfer(sluice, all.get(anyone), all.get(0));
            // Among so few accounts, every lane has the opposite of another's transfer in each batch.
            case TRANSFERS_BOTH_WAYS ->
                transfer(sluice, all.get(anyone % 8), all.get((anyone % 8 + random.nextInt(1, 8)) % 8));
            case WITHDRAWALS_SPREAD -> sluice.finish(Orders.order(all.get(anyone), 1));
            case WITHDRAWALS_FROM_ONE_ACCOUNT -> sluice.finish(Orders.order(all.get(0), 1));
        };
    }

    private static CompletableFuture<?> transfer(SluiceEngine sluice, Clientele.Customer from, Clientele.Customer to) {
        var details =
                new TransferDetails(Side.customer(from.account()), Side.customer(to.account()), false, null, null);
        var request = new MakeTransfer(
                new Caller(Clientele.SERVICE, null, Orders.randomKey()), new Money(1, Clientele.HKD), null, details);
        return sluice.node()
                .engine()
                .submit(request)
                .filter(made -> made.value().state() == State.TRANSFER_DONE)
                .single()
                .toFuture();
    }

    private static long deadlocks(DatabaseAddress database) throws SQLException {
        try (var connection = database.connect();
                var statement = connection.createStatement();
                var row = statement.executeQuery(
                        "SELECT deadlocks FROM pg_stat_database WHERE datname = current_database()")) {
            row.next();
            return row.getLong(1);
        }
    }
}
