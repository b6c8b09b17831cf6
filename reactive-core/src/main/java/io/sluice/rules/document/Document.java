package io.sluice.rules.document;

import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A record that is stored as JSON. Its kinds are listed in the store's {@code DocumentTable}. */
public interface Document {
    /** Names one, within its kind. */
    record Id<D extends Document>(Class<D> kind, String value) implements Key<D> {
        @Override
        public String toString() {
            return value;
        }
    }

    Id<?> key();

    /** Counts its writes. */
    int revision();

    /** The account that it is listed under, and whose lock guards it. */
    default @Nullable AccountId accountId() {
        return null;
    }

    /** When a routine must next look at it. */
    default @Nullable Instant dueAt() {
        return null;
    }
}
