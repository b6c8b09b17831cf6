package io.sluice.perf.banks;

import io.sluice.banksim.Behaviour;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.banksim.SimulatedFileBank;
import io.sluice.perf.Workbench;
import io.sluice.perf.banks.BankRig.Client;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Withdrawals per second, from the command to {@code end_ok}, by files over SFTP and over REST. */
public final class FileSpeed {
    private static final String REST = "airstar";
    private static final int CALLERS = 224;
    private static final int WARM_UP = 10_000;

    private record Figures(
            int withdrawals, long restPerSecond, long filesPerSecond, double ratio, long files, long heapMegabytes) {}

    private FileSpeed() {}

    /** The one argument, if there is one, is the number of withdrawals on each channel. */
    public static void main(String[] arguments) throws Exception {
        int count = arguments.length == 0 ? 100_000 : Integer.parseInt(arguments[0]);
        InstantSource clock = BankRig.runningClock();
        try (var bench = new Workbench();
                var rig = new BankRig(
                        bench.database("files"),
                        SimulatedBanks.start(bench.folder().resolve("banks"), clock, false),
                        clock,
                        bank -> Map.of())) {
            List<Client> overRest = rig.clients(REST, Behaviour.PAYS, CALLERS);
            List<Client> byFile = rig.clients(SimulatedFileBank.NAME, Behaviour.PAYS, CALLERS);
            perSecond(rig, overRest, WARM_UP);
            perSecond(rig, byFile, WARM_UP);
            long rest = perSecond(rig, overRest, count);
            long files = perSecond(rig, byFile, count);
            var books = new BothBooks(rig, List.of(REST, SimulatedFileBank.NAME));
            if (books.disagreements() != 0
                    || books.sentTwice() != 0
                    || books.balanceError() != 0
                    || rig.number("SELECT count(*) FROM operations_case") != 0) {
                throw new IllegalStateException(
                        "Sluice and the banks do not agree on what was paid, or there is a case");
            }
            Workbench.report(
                    "file-speed",
                    new Figures(
                            count,
                            rest,
                            files,
                            Math.round(100.0 * files / rest) / 100.0,
                            rig.number("SELECT count(*) FROM payment_file"),
                            Runtime.getRuntime().maxMemory() >> 20));
        }
    }

    /** Over REST each caller waits for its withdrawal's end, which is that channel's fastest. A file needs them to go on. */
    private static long perSecond(BankRig rig, List<Client> clients, int count) {
        long began = System.nanoTime();
        Flux.range(0, count)
                .flatMap(
                        number -> rig.withdraw(clients.get(number % clients.size()))
                                .flatMap(made -> REST.equals(made.terms().channel())
                                        ? rig.atRest(made, Duration.ofSeconds(1))
                                        : Mono.just(made)),
                        CALLERS)
                .blockLast();
        BankRig.until(
                "every withdrawal to be paid",
                () -> rig.number(
                                "SELECT count(*) FROM (SELECT FROM procedure WHERE state NOT LIKE 'end\\_ok/%' LIMIT 1) open")
                        == 0);
        long rate = Math.round(count * 1e9 / (System.nanoTime() - began));
        System.err.println(clients.get(0).channel() + ": " + count + " at " + rate + " a second");
        return rate;
    }
}
