package io.sluice.perf.banks;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.BankBook;
import io.sluice.banksim.Behaviour;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.perf.Workbench;
import io.sluice.perf.banks.BankRig.Client;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicReference;
import reactor.core.publisher.Flux;

/** Leaves 50,000 withdrawals processing at a bank, polls them all twice, and then lets them end. */
public final class WaitOnPolls {
    private static final String CHANNEL = "airstar";
    private static final int FEW = 1000;
    private static final int MANY = 50_000;
    private static final int CALLERS = 224;

    /**
     * While so many transfers wait. The simulated bank's own book is in the same heap.
     *
     * @param threads the most that there were, from the first of these withdrawals to the last poll
     */
    private record Footprint(int waiting, int threads, long liveHeapMb, long pollsPerSecond) {}

    private final AtomicReference<Instant> now = new AtomicReference<>(BankRig.MORNING);
    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();

    private WaitOnPolls() {}

    public static void main(String[] arguments) throws Exception {
        new WaitOnPolls().run();
    }

    private void run() throws Exception {
        InstantSource clock = () -> requireNonNull(now.get());
        try (var bench = new Workbench();
                var rig = new BankRig(
                        bench.database("polls"),
                        SimulatedBanks.start(bench.folder().resolve("banks"), clock, true),
                        clock,
                        bank -> Map.of())) {
            List<Client> clients = rig.clients(CHANNEL, Behaviour.KEEPS_PROCESSING, CALLERS);
            Footprint few = grow(rig, clients, 0, FEW);
            Footprint many = grow(rig, clients, FEW, MANY);

            BankBook book = rig.book(CHANNEL);
            book.transfers()
                    .flatMapIterable(all -> all)
                    .flatMap(booking -> book.resolve(booking.order().reference(), true))
                    .blockLast();
            passPollInterval();
            rig.awaitAllEnded();
            long paid = rig.number("SELECT count(*) FROM procedure WHERE state = 'end_ok/transfer_done'");
            Workbench.report(
                    "waiting-polls",
                    new TreeMap<>(Map.of(
                            "few",
                            few,
                            "many",
                            many,
                            "heap_limit_mb",
                            Runtime.getRuntime().maxMemory() >> 20,
                            "ended_paid",
                            paid)));
        }
    }

    private Footprint grow(BankRig rig, List<Client> clients, int from, int to) {
        threads.resetPeakThreadCount();
        Flux.range(from, to - from)
                .flatMap(each -> rig.withdraw(clients.get(each % clients.size())), CALLERS)
                .blockLast();
        BankRig.until("the submissions", () -> messages(rig, "submit") >= to);
        long start = System.nanoTime();
        for (int round = 0; round < 2; round++) {
            long wanted = messages(rig, "query") + to;
            passPollInterval();
            BankRig.until("a poll of each", () -> messages(rig, "query") >= wanted);
        }
        long pollsPerSecond = 2_000_000_000L * to / (System.nanoTime() - start);
        ManagementFactory.getMemoryMXBean().gc();
        return new Footprint(
                (int) rig.number("SELECT count(*) FROM procedure WHERE state = 'pending/transfer_auto'"),
                threads.getPeakThreadCount(),
                ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed() >> 20,
                pollsPerSecond);
    }

    private void passPollInterval() {
        now.updateAndGet(time -> time.plusSeconds(5));
    }

    private static long messages(BankRig rig, String kind) {
        return rig.number("SELECT count(*) FROM bank_message WHERE kind = '" + kind + "'");
    }
}
