package io.sluice.perf.compare;

import io.sluice.database.DatabaseAddress;
import io.sluice.perf.Workbench;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.OpenAccount;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ThreadLocalRandom;
import java.util.stream.IntStream;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** What it costs that a user's accounts share their day's totals: the same withdrawals, by eight users and by one. */
@CommandLine.Command(
        name = "perf/run one-user",
        description = "Withdrawals a second from eight accounts, of eight users and of one.",
        showDefaultValues = true,
        mixinStandardHelpOptions = true)
public final class OneUser implements Callable<Integer> {
    private static final int IN_FLIGHT = 4096;
    private static final int ACCOUNTS = 8;

    @Option(names = "--rounds", paramLabel = "N", description = "The figure is their median.")
    int rounds = 3;

    @Option(names = "--seconds", paramLabel = "S", description = "The measured part of a round.")
    int seconds = 3;

    public static void main(String[] arguments) {
        System.exit(new CommandLine(new OneUser()).execute(arguments));
    }

    @Override
    public Integer call() throws Exception {
        Map<String, Score> scores = new TreeMap<>();
        try (var bench = new Workbench()) {
            Clientele clientele = Clientele.setUp(bench);
            // Round 0 only warms the JIT.
            for (int round = 0; round <= rounds; round++) {
                for (String owners : List.of("eight_users", "one_user")) {
                    DatabaseAddress database = clientele.copy("one_user");
                    double rate = rate(clientele, database, owners.equals("one_user"));
                    Clientele.drop(database);
                    if (round > 0) {
                        scores.computeIfAbsent(owners, first -> new Score(IN_FLIGHT, new ArrayList<>()))
                                .rounds()
                                .add(rate);
                    }
                }
            }
        }
        Map<String, Long> figures = new TreeMap<>();
        scores.forEach((owners, score) -> {
            System.out.printf("%-30s %s%n", owners, score);
            figures.put(owners, Math.round(score.median()));
        });
        Workbench.report("one-user", figures);
        return CommandLine.ExitCode.OK;
    }

    private double rate(Clientele clientele, DatabaseAddress database, boolean oneUser) throws InterruptedException {
        try (var sluice = new SluiceEngine(database, clientele.keys(), new InstantBank())) {
            List<Clientele.Customer> payers = IntStream.range(0, ACCOUNTS)
                    .mapToObj(index -> anotherAccount(sluice, clientele, oneUser ? 0 : index, index))
                    .toList();
            Contestant calls = new Contestant() {
                @Override
                public CompletableFuture<Integer> withdraw(Orders orders) {
                    return sluice.finish(Orders.order(
                                    payers.get(ThreadLocalRandom.current().nextInt(ACCOUNTS)), 1))
                            .thenApply(done -> 1);
                }

                @Override
                public void close() {}
            };
            return Load.rate(
                    calls, new Orders(clientele), IN_FLIGHT, Duration.ofSeconds(1), Duration.ofSeconds(seconds));
        }
    }

    /** One more for this customer. It pays from credit, so it needs no deposit. */
    private static Clientele.Customer anotherAccount(
            SluiceEngine sluice, Clientele clientele, int customer, int index) {
        var identity = new Account.Identity("more-" + index, Market.HK, Clientele.HKD);
        var profile = new Account.Profile(
                "user-" + customer,
                identity,
                "Customer " + customer,
                List.of(),
                false,
                Clientele.OPENING_DEPOSIT.minorUnits());
        Created<Account> opened = sluice.node()
                .engine()
                .submit(new OpenAccount(profile, Actor.service("service", Grant.ALL)))
                .toFuture()
                .join();
        return new Clientele.Customer(
                opened.value().id(), clientele.customers().get(customer).bankAccount());
    }
}
