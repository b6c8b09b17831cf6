package io.sluice.perf.banks;

import io.sluice.banksim.BankCustomer;
import io.sluice.banksim.Behaviour;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.channel.Transfer;
import io.sluice.database.DatabaseAddress;
import io.sluice.perf.Workbench;
import io.sluice.perf.banks.BankRig.Client;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Sends transfers of every kind over both sockets while their connections are cut, and then compares the books. */
public final class CutSockets {
    private static final List<String> SOCKETS = List.of("cmb", "minsheng");
    private static final List<Behaviour> BEHAVIOURS = List.of(
            Behaviour.PAYS,
            Behaviour.PAYS,
            Behaviour.PAYS,
            Behaviour.REFUSES,
            Behaviour.RETURNS,
            Behaviour.REPEATS_REPORTS,
            Behaviour.TAKES_AND_FAILS);
    private static final Map<String, String> IMPATIENT = Map.of(
            "timeout", "1s",
            "heartbeat", "200ms",
            "reconnect-pause", "100ms",
            "breaker-pause", "100ms",
            "withdrawal-poll-interval", "2s",
            "withdrawal-polls", "1000",
            "deposit-polls", "1000");
    private static final int CALLERS = 64;
    private static final int MOST_BYTES = 60_000;

    /** After the last transfer has started. Then the cuts stop, since a large frame may never get through them. */
    private static final Duration CUTS_GO_ON_FOR = Duration.ofSeconds(10);

    private static final Duration SETTLES_WITHIN = Duration.ofSeconds(90);

    /**
     * What one run found.
     *
     * @param lost transfers on which Sluice and the bank do not agree
     * @param lostAs how many of them stand in each pair of states
     * @param sentTwice references that a bank saw more than once, whether or not it paid again
     * @param heldUnknown requests that never reached a bank which does not deduplicate, and so were not sent again
     * @param balanceError how far the accounts are from what the banks' books say, in minor units
     */
    record Result(
            long seed,
            int transfers,
            Map<FaultyLine.Cut, Integer> cuts,
            long lost,
            Map<String, Long> lostAs,
            long sentTwice,
            long heldUnknown,
            long balanceError,
            List<String> findings) {
        boolean clean() {
            return lost == 0 && sentTwice == 0 && balanceError == 0 && findings.isEmpty();
        }
    }

    private CutSockets() {}

    /** Takes a seed, if one is given. */
    public static void main(String[] arguments) throws Exception {
        long seed = arguments.length > 0 ? Long.parseLong(arguments[0]) : System.currentTimeMillis();
        Map<String, Result> results = new LinkedHashMap<>();
        try (var bench = new Workbench()) {
            for (boolean deduplicate : List.of(true, false)) {
                String name = deduplicate ? "deduplicating" : "not_deduplicating";
                results.put(name, run(bench.database(name), bench.folder().resolve(name), deduplicate, 10_000, seed));
            }
        }
        Workbench.report("socket-cuts", results);
        System.exit(results.values().stream().allMatch(Result::clean) ? 0 : 1);
    }

    static Result run(DatabaseAddress database, Path folder, boolean deduplicate, int transfers, long seed)
            throws IOException {
        InstantSource clock = BankRig.runningClock();
        SimulatedBanks banks = SimulatedBanks.start(folder, clock, deduplicate);
        Map<String, FaultyLine> lines = new HashMap<>();
        for (String name : SOCKETS) {
            lines.put(name, new FaultyLine(banks.find(name).orElseThrow(), seed + lines.size()));
        }
        try (var rig = new BankRig(database, banks, clock, bank -> settings(lines.get(bank.name())))) {
            List<Client> clients = SOCKETS.stream()
                    .flatMap(channel ->
                            BEHAVIOURS.stream().flatMap(behaviour -> rig.clients(channel, behaviour, 2).stream()))
                    .toList();
            lines.values().forEach(line -> line.cutWithin(MOST_BYTES));
            var random = new Random(seed);
            Flux.range(0, transfers)
                    .flatMap(
                            each -> transfer(rig, clients.get(random.nextInt(clients.size())), random.nextInt(4)),
                            CALLERS)
                    .blockLast();

            settle(rig, CUTS_GO_ON_FOR);
            lines.values().forEach(line -> line.cutWithin(0));
            settle(rig, SETTLES_WITHIN);
            var books = new BothBooks(rig, SOCKETS);
            Map<FaultyLine.Cut, Integer> cuts = new TreeMap<>();
            lines.values().forEach(line -> line.cuts().forEach((cut, count) -> cuts.merge(cut, count, Integer::sum)));
            return new Result(
                    seed,
                    books.procedures(),
                    cuts,
                    books.disagreements(),
                    books.disagreementsByStates(),
                    books.sentTwice(),
                    books.heldUnknown(),
                    books.balanceError(),
                    rig.findings());
        } finally {
            for (FaultyLine line : lines.values()) {
                line.close();
            }
        }
    }

    private static void settle(BankRig rig, Duration atMost) {
        long deadline = System.nanoTime() + atMost.toNanos();
        BankRig.until(
                "the books to agree",
                () -> new BothBooks(rig, SOCKETS).disagreements() == 0 || System.nanoTime() - deadline > 0);
    }

    private static Map<String, String> settings(@Nullable FaultyLine line) {
        Map<String, String> settings = new HashMap<>();
        if (line != null) {
            settings.putAll(IMPATIENT);
            settings.putAll(line.setting());
        }
        return settings;
    }

    /** A withdrawal, a pull, or either direction started at the bank. */
    private static Mono<?> transfer(BankRig rig, Client client, int kind) {
        if (kind < 2) {
            return (kind == 0 ? rig.withdraw(client) : rig.pull(client))
                    .flatMap(procedure -> rig.atRest(procedure, Duration.ofMillis(500)));
        }
        // A customer's deposit that the bank refuses never becomes a transfer, so that customer withdraws.
        boolean deposit = kind == 2 && Behaviour.of(client.number()) != Behaviour.REFUSES;
        return rig.book(client.channel())
                .initiate(
                        deposit ? Transfer.Direction.DEPOSIT : Transfer.Direction.WITHDRAWAL,
                        new BankCustomer(client.number(), "Holder", client.userId(), "HK"),
                        BankRig.AMOUNT);
    }
}
