package io.sluice.perf.chaos;

import io.sluice.banksim.SimulatedBanks;
import io.sluice.perf.cluster.AccountHolder;
import io.sluice.perf.cluster.Cluster;
import io.sluice.perf.cluster.Program;
import io.sluice.servers.TestServer;
import io.sluice.testing.Relay;
import java.io.IOException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/** Carries out a schedule. Faults of different parts overlap, and those of one part wait for each other. */
final class Saboteur {
    /** The first node starts first, and so holds the sockets. The other kinds begin with it, and force a hand-over. */
    private static final Set<Fault.Kind> SECOND_NODE_FIRST =
            Set.of(Fault.Kind.FREEZE_NODE_PAST_LEASE, Fault.Kind.CUT_BEFORE_COMMIT);

    private interface Harm {
        void run() throws IOException, InterruptedException;
    }

    private final Cluster cluster;
    private final List<Relay> databaseLines;
    private final Surroundings surroundings;
    private final Complaints complaints;
    private final Map<Object, ExecutorService> parts = new HashMap<>();
    private final Map<Fault.Kind, Integer> done = new ConcurrentHashMap<>();

    Saboteur(Cluster cluster, List<Relay> databaseLines, Surroundings surroundings, Complaints complaints) {
        this.surroundings = surroundings;
        this.cluster = cluster;
        this.databaseLines = databaseLines;
        this.complaints = complaints;
    }

    /** Blocks until every part is back, and gives how many faults of each kind took effect. */
    Map<Fault.Kind, Integer> run(List<Fault> schedule) throws InterruptedException, ExecutionException {
        upsetAssetSystem();
        long began = System.nanoTime();
        List<Future<?>> underWay = new ArrayList<>();
        try {
            for (Fault fault : schedule) {
                TimeUnit.NANOSECONDS.sleep(began + fault.at().toNanos() - System.nanoTime());
                underWay.add(start(fault));
            }
            for (Future<?> fault : underWay) {
                fault.get();
            }
        } finally {
            parts.values().forEach(ExecutorService::shutdownNow);
        }
        cluster.nodes().forEach(this::mustBeAlive);
        return new TreeMap<>(done);
    }

    private Future<?> start(Fault fault) {

        int index = (fault.turn() + (SECOND_NODE_FIRST.contains(fault.kind()) ? 1 : 0)) % databaseLines.size();
        Program node = cluster.nodes().get(index);
        Relay line = databaseLines.get(index);
        Program banks = cluster.banks();
        return switch (fault.kind()) {
            case KILL_NODE ->
                on(node, fault, () -> {
                    mustBeAlive(node);
                    node.kill();
                    node.start();
                });
            case STOP_NODE ->
                on(node, fault, () -> {
                    mustBeAlive(node);
                    if (!node.stop()) {
                        complaints.add("A node did not end on SIGTERM");
                    }
                    node.start();
                });
            case FREEZE_NODE, FREEZE_NODE_PAST_LEASE -> on(node, fault, () -> node.freeze(fault.length()));
            case CRASH_POSTGRES -> on(cluster.bench(), fault, cluster.bench().postgres()::crashAndRecover);
            case CUT_BEFORE_COMMIT -> on(node, fault, () -> cut(line, Relay.Cut.BEFORE_IT_ARRIVES));
            case CUT_AFTER_COMMIT -> on(node, fault, () -> cut(line, Relay.Cut.AFTER_IT_ARRIVES));
            case BANK_OUTAGE -> on(banks, fault, () -> takeDown(fault));
            case KAFKA_OUTAGE -> outage(surroundings.kafka, fault);
            case REDIS_OUTAGE -> outage(surroundings.redis, fault);
            case WEBHOOK_OUTAGE -> on(surroundings, fault, () -> surroundings.refuseWebhooks(fault.length()));
            case KILL_BANKS ->
                on(banks, fault, () -> {
                    banks.kill();
                    banks.start();
                    upsetAssetSystem();
                });
        };
    }

    private Future<?> on(Object part, Fault fault, Harm harm) {
        return parts.computeIfAbsent(part, any -> Executors.newSingleThreadExecutor())
                .submit(() -> {
                    System.err.printf("%s %s%n", Instant.now(), fault);
                    try {
                        harm.run();
                        done.merge(fault.kind(), 1, Integer::sum);
                    } catch (IOException e) {
                        complaints.add(fault + " failed: " + e.getMessage());
                    }
                    return null;
                });
    }

    private Future<?> outage(TestServer server, Fault fault) {
        return on(server, fault, () -> {
            server.stop();
            Thread.sleep(fault.length().toMillis());
            server.start();
        });
    }

    /** The traffic may be over by now, so it gives the node something to commit. */
    private void cut(Relay line, Relay.Cut cut) throws IOException, InterruptedException {
        // A batch that was decided without locks commits by the statement that writes it.
        line.cutAt("COMMIT|new/freeze|end_ok/transfer_done", cut);
        var node = cluster.caller(databaseLines.indexOf(line), io.sluice.rules.kernel.Role.SERVICE);
        for (int tries = 0; tries < 60; tries++) {
            Thread.sleep(500);
            if (line.hasCut()) {
                return;
            }
            AccountHolder.openAccount(node, "bystander", UUID.randomUUID().toString())
                    .onErrorComplete()
                    .block();
        }
        throw new IOException("the node committed nothing");
    }

    /** From then on it loses, delays or repeats one step in ten, until it starts again. */
    private void upsetAssetSystem() {
        cluster.bankCounter()
                .flatMap(counter -> counter.create("/sandbox/funds/faults", Map.of("percent", 10)))
                .block();
    }

    private void takeDown(Fault fault) throws InterruptedException {
        String bank = SimulatedBanks.NAMES.get((fault.turn() + 1) % SimulatedBanks.NAMES.size());
        for (String part : List.of("banks/" + bank, "funds")) {
            cluster.bankCounter()
                    .flatMap(counter -> counter.create(
                            "/sandbox/" + part + "/outage",
                            Map.of("seconds", fault.length().toSeconds())))
                    .block();
        }
        Thread.sleep(fault.length().toMillis());
    }

    private void mustBeAlive(Program node) {
        if (!node.alive()) {
            complaints.add("A node ended by itself");
        }
    }
}
