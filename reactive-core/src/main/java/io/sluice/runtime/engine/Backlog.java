package io.sluice.runtime.engine;

import java.time.Duration;

/**
 * What one lane has yet to do, and how long that will take at the pace of its last batches. The pace is the time for
 * each caller's command, with its share of Sluice's own: a bank's answer costs far less than the request that it ends.
 */
final class Backlog {
    /** A batch that is smaller or quicker is mostly round trips, and says nothing of what one more command would cost. */
    private static final int TELLING_SIZE = 4;

    private static final long TELLING_NANOS = Duration.ofMillis(50).toNanos();

    private int queued;
    private int callersQueued;
    private int inBatch;
    private int callersInBatch;
    private long lastPaceNanos;
    private long earlierPaceNanos;

    synchronized void added(boolean fromCaller) {
        queued++;
        callersQueued += fromCaller ? 1 : 0;
    }

    synchronized void batchBegan(int size, int fromCallers) {
        queued -= size;
        callersQueued -= fromCallers;
        inBatch = size;
        callersInBatch = fromCallers;
    }

    synchronized void batchEnded(long nanos) {
        boolean mostlyOwnWork = callersInBatch * 3 < inBatch;
        if (callersInBatch >= TELLING_SIZE && !mostlyOwnWork) {
            earlierPaceNanos = lastPaceNanos;
            lastPaceNanos = nanos < TELLING_NANOS ? 0 : nanos / callersInBatch;
        } else if (callersInBatch > 0) {
            // Any batch can show that the pace has become quicker, and refusals may leave only small ones.
            lastPaceNanos = Math.min(lastPaceNanos, nanos / callersInBatch);
        }
        inBatch = 0;
        callersInBatch = 0;
    }

    /** So that a burst is not judged by a trouble that has passed. */
    synchronized void forgetPaceIfIdle() {
        if (queued == 0 && inBatch == 0) {
            lastPaceNanos = 0;
            earlierPaceNanos = 0;
        }
    }

    synchronized int queued() {
        return queued;
    }

    /**
     * The quicker of two batches counts, so that one stall is not taken for the pace. So does the whole of the batch
     * under way, since the first in the queue waits for it and for all of the next.
     */
    synchronized long expectedWaitNanos() {
        return Math.min(lastPaceNanos, earlierPaceNanos) * (callersInBatch + callersQueued);
    }
}
