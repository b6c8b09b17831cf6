package io.sluice.rules.funds;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * One thing that the asset system is asked to do. It never changes once it is recorded.
 *
 * @param id what every repeat carries. It is not made from the Procedure's id, so that a database which was restored
 *     never gives a forgotten step's id to another.
 * @param number counts its Procedure's steps from 1
 * @param freezeId the freeze that a deduction or a release ends
 */
public record Step(
        UUID id,
        int number,
        Kind kind,
        long minorUnits,
        @Nullable UUID freezeId,
        Instant askedAt) {
    /** What it does to the customer's balance there. */
    public enum Kind {
        /** From available to frozen. */
        FREEZE,
        /** Out of frozen. */
        DEDUCT,
        /** From frozen to available. */
        RELEASE,
        /** Into available. */
        CREDIT,
        /** Out of available. */
        DEBIT;

        public boolean refusable() {
            return this != RELEASE && this != CREDIT;
        }
    }
}
