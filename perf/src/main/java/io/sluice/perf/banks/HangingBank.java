package io.sluice.perf.banks;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.Behaviour;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.perf.Workbench;
import io.sluice.perf.banks.BankRig.Client;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import reactor.core.publisher.Flux;

/**
 * What the other banks' withdrawals per second are while one bank hangs and its customers keep asking. The yardstick is
 * the same banks with the machine to themselves, just before and just after.
 */
public final class HangingBank {
    private static final List<String> CHANNELS = List.of("airstar", "cmb", "minsheng");
    private static final int CALLERS = 128;
    private static final Duration WARM_UP = Duration.ofSeconds(35);
    private static final Duration ALONE = Duration.ofSeconds(8);

    /** Long enough for calls to time out, and for the breaker to open and to try again. */
    private static final Duration HANG = Duration.ofSeconds(16);

    private record Kept(long before, long whileHanging, long after, double share) {}

    private HangingBank() {}

    /** Takes the channel that is to hang: {@code airstar} unless another is given. */
    public static void main(String[] arguments) throws Exception {
        String hung = arguments.length > 0 ? arguments[0] : "airstar";
        InstantSource clock = BankRig.runningClock();
        try (var bench = new Workbench()) {
            SimulatedBanks banks = SimulatedBanks.start(bench.folder().resolve("banks"), clock, true);
            try (var line = new FaultyLine(banks.find(hung).orElseThrow(), 0);
                    var rig = new BankRig(
                            bench.database("hanging"),
                            banks,
                            clock,
                            bank -> bank.name().equals(hung) ? line.setting() : Map.of())) {
                Workbench.report("hanging-bank", Map.of(hung, measure(rig, line, hung)));
            }
        }
    }

    private static Kept measure(BankRig rig, FaultyLine line, String hung) {
        List<Client> stuck = rig.clients(hung, Behaviour.PAYS, CALLERS);
        List<List<Client>> others = CHANNELS.stream()
                .filter(channel -> !channel.equals(hung))
                .map(channel -> rig.clients(channel, Behaviour.PAYS, CALLERS))
                .toList();
        rig.paidPerSecond(stuck, CALLERS, ALONE).block();
        speed(rig, others, WARM_UP);
        long before = speed(rig, others, ALONE);
        rig.awaitAllEnded();

        line.hang(true);
        CompletableFuture<Double> asking =
                rig.paidPerSecond(stuck, CALLERS, HANG).toFuture();
        long whileHanging = speed(rig, others, HANG);
        if (asking.join() > 0) {
            throw new IllegalStateException("The bank did not hang");
        }
        line.hang(false);
        rig.awaitAllEnded();

        long after = speed(rig, others, ALONE);
        return new Kept(before, whileHanging, after, Math.round(200.0 * whileHanging / (before + after)) / 100.0);
    }

    private static long speed(BankRig rig, List<List<Client>> banks, Duration length) {
        return Math.round(requireNonNull(Flux.fromIterable(banks)
                .flatMap(clients -> rig.paidPerSecond(clients, CALLERS, length))
                .reduce(Double::sum)
                .block()));
    }
}
