package io.sluice.runtime.engine;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** Decides whether a caller's command is queued, or refused at once because it would wait too long. */
final class Admission {
    /** It leaves room, within two seconds, for the estimate to be wrong. */
    private static final long LONGEST_EXPECTED_NANOS = Duration.ofMillis(1250).toNanos();

    private static final long LONGEST_EXPECTED_IN_OVERLOAD_NANOS =
            Duration.ofSeconds(1).toNanos();

    private static final Duration LONGEST_QUEUE = Duration.ofSeconds(2);

    /** An overload is over this long after the last refusal for a long wait. */
    private static final long CALM_NANOS = Duration.ofSeconds(2).toNanos();

    /** Fewer commands than this that have waited long mean a lock or an outage, and no overload. */
    private static final int CROWD = 512;

    private static final int QUEUE_IN_OVERLOAD = 64;

    private final Engine.Limits limits;
    private final LongSupplier nanoTime;
    private final Map<Backlog, Long> lastLongWaitNanos = new HashMap<>();

    /** The most commands that have waited at once, with no sign of a long wait, since the engine was last idle. */
    private int crowdTaken;

    Admission(Engine.Limits limits, LongSupplier nanoTime) {
        this.limits = limits;
        this.nanoTime = nanoTime;
    }

    /**
     * Whether to refuse a command for this lane.
     *
     * @param waiting the unanswered commands of all lanes
     * @param longestWait of the commands in the lane's queue
     */
    synchronized boolean refuses(Backlog lane, int waiting, Supplier<Duration> longestWait) {
        if (waiting >= limits.queueSize()) {
            return true;
        }
        long now = nanoTime.getAsLong();
        Long last = lastLongWaitNanos.get(lane);
        boolean overloaded = last != null && now - last < CALM_NANOS;
        if (!overloaded) {
            lane.forgetPaceIfIdle();
        }
        boolean slow =
                lane.expectedWaitNanos() > (overloaded ? LONGEST_EXPECTED_IN_OVERLOAD_NANOS : LONGEST_EXPECTED_NANOS);
        if ((slow && (overloaded || growing(waiting))) || stalled(waiting, longestWait)) {
            lastLongWaitNanos.put(lane, now);
            return true;
        }
        // Full batches would start more transfers than there are permits to call the bank, and so take ever more work
        // while finishing less. This refusal does not prolong the overload, or a crowd that retries would never end it.
        if (overloaded && lane.queued() > Math.min(QUEUE_IN_OVERLOAD, limits.batchSize() / 8)) {
            return true;
        }
        if (!slow) {
            crowdTaken = waiting == 0 ? 0 : Math.max(crowdTaken, waiting);
        }
        return false;
    }

    /** Callers who each wait for their answer make the wait no longer. They keep their places while a cold node warms up. */
    private boolean growing(int waiting) {
        return waiting > crowdTaken + crowdTaken / 8;
    }

    /** A database that has stopped ends no batch, and so shows no pace. */
    private boolean stalled(int waiting, Supplier<Duration> longestWait) {
        return waiting >= Math.min(CROWD, limits.batchSize())
                && longestWait.get().compareTo(LONGEST_QUEUE) > 0;
    }
}
