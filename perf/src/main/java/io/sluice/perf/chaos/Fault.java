package io.sluice.perf.chaos;

import io.sluice.storage.store.JobTable;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * One fault in a run's schedule.
 *
 * @param at from the start of the traffic
 * @param turn how many of its kind came before, which chooses the node or the bank
 * @param length of those that last
 */
record Fault(Duration at, Kind kind, int turn, Duration length) {
    /** Faults end before the traffic does, so that recovery too is under load. */
    private static final double SHARE_OF_RUN = 0.8;

    enum Kind {
        KILL_NODE,
        STOP_NODE,
        FREEZE_NODE,
        FREEZE_NODE_PAST_LEASE,
        CRASH_POSTGRES,
        CUT_BEFORE_COMMIT,
        CUT_AFTER_COMMIT,
        BANK_OUTAGE,
        KILL_BANKS,
        KAFKA_OUTAGE,
        REDIS_OUTAGE,
        WEBHOOK_OUTAGE
    }

    /** Every kind comes once, in the seed's order, before any comes again. */
    static List<Fault> schedule(int count, Duration run, long seed) {
        var dice = new Random(seed);
        List<Kind> deck = new ArrayList<>(List.of(Kind.values()));
        List<Fault> faults = new ArrayList<>();
        for (int each = 0; each < count; each++) {
            if (each % deck.size() == 0) {
                Collections.shuffle(deck, dice);
            }
            Kind kind = deck.get(each % deck.size());
            faults.add(new Fault(
                    Duration.ofMillis((long) (run.toMillis() * SHARE_OF_RUN * (each + dice.nextDouble()) / count)),
                    kind,
                    each / deck.size(),
                    kind == Kind.FREEZE_NODE_PAST_LEASE
                            ? JobTable.LEASE.plusSeconds(3)
                            : Duration.ofSeconds(2 + dice.nextInt(7))));
        }
        return faults;
    }
}
