package io.sluice.perf.banks;

import static java.util.Objects.requireNonNull;

import io.sluice.banksim.SimulatedBank;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;

/** Passes TCP between Sluice and one simulated bank on loopback, and can cut its connections or let them hang. */
final class FaultyLine implements AutoCloseable {
    /** What happens to the bytes that use up a connection's allowance. */
    enum Cut {
        /** Some arrive, so a TLS record and its frame are cut in the middle. */
        MID_FRAME,
        /** None arrive: a request, an answer, a report or an acknowledgement is lost. */
        BEFORE_DELIVERY,
        /** All arrive, and whatever answers them is lost. */
        AFTER_DELIVERY,
        /** Nothing passes any more, and neither side is told. */
        HALF_OPEN
    }

    /** One connection's end: after so many bytes in one direction. */
    private record Fate(Cut cut, boolean towardsBank, int allowance, AtomicBoolean halfOpen) {}

    private final ServerSocket listener = new ServerSocket(0, 1024, InetAddress.getLoopbackAddress());
    private final Map<Cut, Integer> cuts = new ConcurrentHashMap<>();
    private final boolean socket;
    private final int bankPort;
    private final Random random;
    private volatile int mostBytes;
    private volatile boolean hanging;

    FaultyLine(SimulatedBank bank, long seed) throws IOException {
        socket = bank.settings().containsKey("address");
        String address = requireNonNull(bank.settings().get(socket ? "address" : "url"));
        bankPort = Integer.parseInt(address.substring(address.lastIndexOf(':') + 1));
        random = new Random(seed);
        background(this::accept);
    }

    /** The setting that leads a channel through this line. */
    Map<String, String> setting() {
        String address = "127.0.0.1:" + listener.getLocalPort();
        return socket ? Map.of("address", address) : Map.of("url", "http://" + address);
    }

    /** Each connection is cut after a random number of bytes up to this, or never if it is 0. */
    void cutWithin(int bytes) {
        mostBytes = bytes;
    }

    /** While it hangs, it takes connections and bytes, and passes nothing on. */
    void hang(boolean hangs) {
        hanging = hangs;
    }

    Map<Cut, Integer> cuts() {
        return Map.copyOf(cuts);
    }

    @Override
    public void close() throws IOException {
        listener.close();
    }

    /** The kinds of cut take turns, so that a short run has them all. */
    private Void accept() throws IOException {
        for (int accepted = 0; ; accepted++) {
            Socket sluice = listener.accept();
            var bank = new Socket(InetAddress.getLoopbackAddress(), bankPort);
            sluice.setTcpNoDelay(true);
            bank.setTcpNoDelay(true);
            var fate = new Fate(
                    List.of(Cut.values()).get(accepted % Cut.values().length),
                    random.nextBoolean(),
                    random.nextInt(Integer.MAX_VALUE),
                    new AtomicBoolean());
            background(() -> pass(sluice, bank, fate, fate.towardsBank()));
            background(() -> pass(bank, sluice, fate, !fate.towardsBank()));
        }
    }

    private Void pass(Socket from, Socket to, Fate fate, boolean counted) throws IOException {
        byte[] buffer = new byte[16_384];
        long passed = 0;
        try (from) {
            for (int length; (length = from.getInputStream().read(buffer)) > 0; ) {
                if (hanging || fate.halfOpen().get()) {
                    continue;
                }
                int limit = mostBytes;
                passed += limit == 0 ? 0 : length;
                if (!counted || limit == 0 || passed <= fate.allowance() % limit) {
                    to.getOutputStream().write(buffer, 0, length);
                    continue;
                }
                cuts.merge(fate.cut(), 1, Integer::sum);
                switch (fate.cut()) {
                    case MID_FRAME -> to.getOutputStream().write(buffer, 0, Math.max(1, fate.allowance() % length));
                    case AFTER_DELIVERY -> to.getOutputStream().write(buffer, 0, length);
                    case HALF_OPEN -> fate.halfOpen().set(true);
                    case BEFORE_DELIVERY -> {}
                }
                if (!fate.halfOpen().get()) {
                    break;
                }
            }
        } finally {
            if (!fate.halfOpen().get()) {
                to.close();
            }
        }
        return null;
    }

    private static void background(Callable<?> work) {
        // It ends when a socket closes, and the task keeps the exception that says so.
        var thread = new Thread(new FutureTask<>(work), "faulty-line");
        thread.setDaemon(true);
        thread.start();
    }
}
