package io.sluice.runtime.engine;

import io.sluice.decision.Rejection;
import java.util.concurrent.atomic.LongAdder;
import org.jspecify.annotations.Nullable;

/** What an engine has done since it started. */
public final class Counts {
    private final LongAdder commands = new LongAdder();
    private final LongAdder unavailable = new LongAdder();
    private final LongAdder staleVersions = new LongAdder();
    final LongAdder batches = new LongAdder();
    final LongAdder overtaken = new LongAdder();

    Counts() {}

    /** Commands that were answered, in whatever way. */
    public long commands() {
        return commands.sum();
    }

    /** Commands whose callers were told to try again. */
    public long unavailable() {
        return unavailable.sum();
    }

    /** Commands that named a version which was no longer the latest. */
    public long staleVersions() {
        return staleVersions.sum();
    }

    public long batches() {
        return batches.sum();
    }

    /** Batches that had to be decided again, because another writer got there first. */
    public long overtaken() {
        return overtaken.sum();
    }

    void answered(@Nullable Throwable failure) {
        commands.increment();
        if (failure instanceof Rejection rejection) {
            if (rejection.code() == Rejection.Code.UNAVAILABLE) {
                unavailable.increment();
            } else if (rejection.code() == Rejection.Code.VERSION_CONFLICT) {
                staleVersions.increment();
            }
        }
    }
}
