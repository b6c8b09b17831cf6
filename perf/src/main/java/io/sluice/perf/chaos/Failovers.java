package io.sluice.perf.chaos;

import static java.util.Objects.requireNonNull;

import io.sluice.database.DatabaseAddress;
import io.sluice.database.Migrations;
import io.sluice.database.PostgresBinaries;
import io.sluice.perf.Workbench;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.ApiClient;
import io.sluice.perf.cluster.Cluster;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.testing.ReplicatedPostgres;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The second act of the chaos suite: withdrawals on a primary and a standby, through promotions and restores. */
final class Failovers {
    private static final Duration SETTLES_WITHIN = Duration.ofMinutes(2);
    private static final List<String> BANKS = List.of("airstar", "cmb", "minsheng");

    /** A channel's statements must reach past a restore by the time of its polls, which is usually minutes. */
    static final List<String> SETTINGS = BANKS.stream()
            .flatMap(bank -> Stream.of(".withdrawal-poll-interval=300ms", ".deposit-poll-interval=50ms")
                    .map(setting -> "--sluice.channels." + bank + setting))
            .toList();

    /**
     * What a run found.
     *
     * @param lostPayments made by a bank and forgotten by the database
     * @param tied repeats that people found to be one of those
     */
    record Result(
            long procedures,
            Map<String, Integer> faultsByKind,
            long lostPayments,
            long tied,
            long paidTwice,
            long unpaid,
            long wrongBalances,
            long seed,
            long seconds,
            List<String> complaints) {}

    private final Complaints complaints = new Complaints();
    private final int procedures;
    private final int faults;
    private final Duration length;
    private final long seed;

    Failovers(int procedures, int faults, Duration length, long seed) {
        this.procedures = procedures;
        this.faults = faults;
        this.length = length;
        this.seed = seed;
    }

    Result run() throws Exception {
        Path folder = Files.createTempDirectory(Files.createDirectories(Workbench.TARGET), "servers");
        try (var postgres = new ReplicatedPostgres(
                PostgresBinaries.in(Workbench.ROOT.resolve("target/postgres-programs")), folder)) {
            Workbench.execute(postgres.address(), "CREATE DATABASE sluice");
            DatabaseAddress database = postgres.address().withDatabase("sluice");
            Migrations.apply(database);
            try (var cluster = new Cluster("failovers", true, database)) {
                cluster.addNode(Cluster.QUICK_JVM, SETTINGS);
                cluster.addNode(Cluster.QUICK_JVM, SETTINGS);
                return run(cluster, postgres);
            }
        } finally {
            TestDatabase.deleteTree(folder);
        }
    }

    private Result run(Cluster cluster, ReplicatedPostgres postgres) throws Exception {
        var callers = new RepeatingCallers(cluster, BANKS, procedures, complaints);
        var people = new Runbook(cluster, BANKS, complaints);
        var saboteur = new DatabaseSaboteur(cluster, postgres, complaints);
        Instant began = Instant.now();
        CompletableFuture<Void> traffic = callers.run(length).toFuture();
        Map<String, Integer> done = new TreeMap<>();
        List<DatabaseSaboteur.Kind> schedule = DatabaseSaboteur.schedule(faults, seed);
        for (int each = 0; each < faults; each++) {
            DatabaseSaboteur.Kind fault = schedule.get(each);
            Thread.sleep(Math.max(
                    0,
                    Duration.between(
                                    Instant.now(),
                                    began.plus(length.multipliedBy(each).dividedBy(faults + 1)))
                            .toMillis()));
            int askedBefore = callers.asked();
            System.err.printf("%s %s, after %d withdrawals%n", Instant.now(), fault, askedBefore);
            saboteur.cause(fault);
            if (people.findLostTime()) {
                if (!fault.losesCommits) {
                    complaints.add(fault + " lost nothing, and yet needed people");
                }
                // Half come back at once, before any statement. The others come back at the very end.
                callers.repeat(askedBefore, callers.asked(), 2).block();
                people.reconcileAndResume();
                people.tieRepeats();
            }
            done.merge(Wire.name(fault), 1, Integer::sum);
        }
        traffic.join();
        System.err.printf("%s Callers repeat everything%n", Instant.now());
        callers.repeat(0, procedures, 1).block();
        Instant deadline = Instant.now().plus(SETTLES_WITHIN);
        do {
            people.tieRepeats();
            Thread.sleep(1000);
        } while (people.anyOpen() && Instant.now().isBefore(deadline));
        people.reconcile();
        return judge(cluster, callers, people, done, began);
    }

    /** Every order has an amount of its own, and each customer's bank pays whatever it is sent. */
    private Result judge(
            Cluster cluster, RepeatingCallers callers, Runbook people, Map<String, Integer> done, Instant began)
            throws IOException, InterruptedException {
        Evidence evidence = Evidence.gather(cluster);
        Map<Long, Long> payments = evidence.bookings().stream()
                .filter(booking -> booking.state().equals("paid"))
                .collect(Collectors.groupingBy(Evidence.Booking::amount, Collectors.counting()));
        Map<String, Long> balances = new HashMap<>();
        Map<String, Long> paidByBank = new HashMap<>();
        long paidTwice = 0;
        long unpaid = 0;
        for (int order = 0; order < procedures; order++) {
            long amount = RepeatingCallers.amount(order);
            long times = payments.getOrDefault(amount, 0L);
            AccountHolder customer = callers.customer(order);
            balances.put(
                    customer.user(), balances.getOrDefault(customer.user(), AccountHolder.OPENING) - amount * times);
            paidByBank.merge("bank:" + customer.channel(), amount * times, Long::sum);
            paidTwice += times > 1 ? 1 : 0;
            unpaid += times == 0 ? 1 : 0;
            if (times != 1) {
                complaints.add("The order for " + AccountHolder.decimal(amount) + " was paid " + times + " times");
            }
        }
        ApiClient viewer = cluster.caller(0, Role.VIEWER);
        Map<String, Long> house = new HashMap<>();
        viewer.list("/v1/house-accounts?")
                .toIterable()
                .forEach(row -> house.put(row.get("account").asString(), AccountHolder.minorUnits(row.get("balance"))));
        long wrongBalances = differences(balances, evidence.balances()) + differences(paidByBank, house);
        viewer.list("/v1/cases?state=open&limit=1000")
                .toIterable()
                .forEach(open -> complaints.add("A case is open: " + open));
        cluster.verify().forEach(complaints::add);
        return new Result(
                evidence.procedures().size(),
                done,
                requireNonNull(
                        viewer.list("/v1/lost-payments?limit=1000").count().block()),
                people.tied(),
                paidTwice,
                unpaid,
                wrongBalances,
                seed,
                Duration.between(began, Instant.now()).toSeconds(),
                complaints.first());
    }

    private long differences(Map<String, Long> byTheBanks, Map<String, Long> bySluice) {
        List<String> wrong = byTheBanks.keySet().stream()
                .filter(name -> !Objects.equals(byTheBanks.get(name), bySluice.get(name)))
                .toList();
        wrong.forEach(name -> complaints.add(
                "%s has %s, and by the banks' books %s".formatted(name, bySluice.get(name), byTheBanks.get(name))));
        return wrong.size();
    }
}
