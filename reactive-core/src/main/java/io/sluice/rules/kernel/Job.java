package io.sluice.rules.kernel;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * When to look at a record again. Every write to the record replaces its job.
 *
 * @param revision the record's revision. A worker that took the job at another revision is fenced out.
 * @param accountId the account to lock with it, or 0
 * @param wakeAt from when any node may take it
 * @param callAt from when a node that can reach {@code channel} may take it
 * @param leased the node that commits it is calling the bank now, and holds the job until that call's answer is in
 * @param followsSettings a change of calendar or a resumed channel wakes it at once
 */
public record Job(
        Subject subject,
        int revision,
        long accountId,
        @Nullable Instant wakeAt,
        @Nullable String channel,
        @Nullable Instant callAt,
        boolean leased,
        boolean followsSettings) {

    /** What a job can be about. A routine is recurring work that belongs to no record. */
    public enum Kind {
        PROCEDURE,
        MANDATE,
        REVIEW,
        ROUTINE
    }

    /** Which record a job is about. */
    public record Subject(Kind kind, String id) implements Key<Job> {
        public static Subject parse(String text) {
            int colon = text.indexOf(':');
            return new Subject(Wire.parse(Kind.class, text.substring(0, colon)), text.substring(colon + 1));
        }

        @Override
        public String toString() {
            return Wire.name(kind) + ":" + id;
        }
    }

    public static Job at(Subject subject, int revision, @Nullable Instant wakeAt) {
        return new Job(subject, revision, 0, wakeAt, null, null, false, false);
    }

    /** Nothing is left to do, so its row is removed. */
    public boolean finished() {
        return wakeAt == null && callAt == null && !leased && !followsSettings;
    }
}
