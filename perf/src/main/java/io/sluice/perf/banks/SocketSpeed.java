package io.sluice.perf.banks;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.Behaviour;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.perf.Workbench;
import io.sluice.perf.banks.BankRig.Client;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Withdrawals per second, from the command to {@code end_ok}, over one socket and over REST, in alternating rounds. */
public final class SocketSpeed {
    private static final List<String> CHANNELS = List.of("airstar", "cmb");
    private static final int CALLERS = 224;
    private static final int WARM_ROUNDS = 4;
    private static final int ROUNDS = 5;
    private static final Duration ROUND = Duration.ofSeconds(5);

    private record Speed(long median, List<Long> rounds) {}

    private SocketSpeed() {}

    public static void main(String[] arguments) throws Exception {
        Map<String, List<Long>> rounds = new TreeMap<>();
        InstantSource clock = BankRig.runningClock();
        try (var bench = new Workbench();
                var rig = new BankRig(
                        bench.database("speed"),
                        SimulatedBanks.start(bench.folder().resolve("banks"), clock, true),
                        clock,
                        bank -> Map.of())) {
            Map<String, List<Client>> clients = new TreeMap<>();
            CHANNELS.forEach(channel -> clients.put(channel, rig.clients(channel, Behaviour.PAYS, CALLERS)));
            for (int round = 0; round < WARM_ROUNDS + ROUNDS; round++) {
                clients.forEach((channel, own) -> rounds.computeIfAbsent(channel, none -> new ArrayList<>())
                        .add(Math.round(requireNonNull(
                                rig.paidPerSecond(own, CALLERS, ROUND).block()))));
            }
            rig.awaitAllEnded();
            var books = new BothBooks(rig, CHANNELS);
            if (books.disagreements() != 0 || books.sentTwice() != 0 || books.balanceError() != 0) {
                throw new IllegalStateException("Sluice and the banks do not agree on what was paid");
            }
        }
        Map<String, Speed> speeds = new TreeMap<>();
        rounds.forEach((channel, all) -> {
            List<Long> measured = all.subList(WARM_ROUNDS, all.size());
            speeds.put(channel, new Speed(measured.stream().sorted().toList().get(ROUNDS / 2), measured));
        });
        Workbench.report("socket-speed", speeds);
    }
}
