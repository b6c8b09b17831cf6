package io.sluice.perf.chaos;

import io.sluice.perf.cluster.Cluster;
import io.sluice.perf.cluster.Program;
import io.sluice.testing.ReplicatedPostgres;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Does to a primary and its standby what operators and accidents do, one thing at a time. */
record DatabaseSaboteur(Cluster cluster, ReplicatedPostgres postgres, Complaints complaints) {
    private static final long LOST_MILLIS = 1500;

    enum Kind {
        SYNCHRONOUS_FAILOVER(false),
        SYNCHRONOUS_FAILOVER_WITH_A_NODE(false),
        INTERRUPTED_WAITS(false),
        INTERRUPTED_WAITS_THEN_FAILOVER(false),
        SWITCHOVER(false),
        ASYNCHRONOUS_FAILOVER(true),
        RESTORE_UNDER_RUNNING_NODES(true),
        RESTORE_BY_THE_BOOK(true);

        final boolean losesCommits;

        Kind(boolean losesCommits) {
            this.losesCommits = losesCommits;
        }
    }

    /** Every kind comes once, in the seed's order, before any comes again. */
    static List<Kind> schedule(int count, long seed) {
        var dice = new Random(seed);
        List<Kind> schedule = new ArrayList<>();
        while (schedule.size() < count) {
            List<Kind> deck = new ArrayList<>(List.of(Kind.values()));
            Collections.shuffle(deck, dice);
            schedule.addAll(deck);
        }
        return schedule.subList(0, count);
    }

    /** Blocks until there is a primary again. */
    void cause(Kind fault) throws IOException, InterruptedException {
        switch (fault) {
            case SYNCHRONOUS_FAILOVER -> {
                addSynchronousStandby();
                postgres.failOver();
            }
            case SYNCHRONOUS_FAILOVER_WITH_A_NODE -> {
                addSynchronousStandby();
                cluster.nodes().get(0).kill();
                postgres.failOver();
                cluster.nodes().get(0).start();
            }
            case INTERRUPTED_WAITS -> {
                interruptWaits();
                postgres.resumeReplication();
                postgres.synchronous(false);
            }
            case INTERRUPTED_WAITS_THEN_FAILOVER -> {
                interruptWaits();
                postgres.failOver();
            }
            case SWITCHOVER -> {
                postgres.addStandby();
                postgres.switchOver();
            }
            case ASYNCHRONOUS_FAILOVER -> {
                postgres.addStandby();
                postgres.cutReplication();
                Thread.sleep(LOST_MILLIS);
                postgres.failOver();
            }
            case RESTORE_UNDER_RUNNING_NODES -> postgres.restore(olderBackup());
            case RESTORE_BY_THE_BOOK -> {
                Path backup = olderBackup();
                cluster.nodes().forEach(Program::kill);
                postgres.restore(backup);
                cluster.run("restored", Failovers.SETTINGS).forEach(complaints::add);
                for (Program node : cluster.nodes()) {
                    node.start();
                }
            }
        }
    }

    /** Nodes learn within a second that the server has begun to promise more. */
    private void addSynchronousStandby() throws IOException, InterruptedException {
        postgres.addStandby();
        postgres.synchronous(true);
        Thread.sleep(2000);
    }

    private void interruptWaits() throws IOException, InterruptedException {
        addSynchronousStandby();
        postgres.cutReplication();
        for (int round = 0; round < 10; round++) {
            Thread.sleep(200);
            postgres.interruptWaits(round % 3 == 2 ? "pg_terminate_backend" : "pg_cancel_backend");
        }
    }

    private Path olderBackup() throws IOException, InterruptedException {
        Path backup = postgres.backUp();
        Thread.sleep(LOST_MILLIS);
        return backup;
    }
}
