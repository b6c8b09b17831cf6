package io.sluice.rules.kernel;

import io.sluice.decision.Rejection;
import java.util.List;

/** What came of deciding one command. */
@SuppressWarnings("UnusedTypeParameter") // It ties an outcome to its command.
public sealed interface Outcome<R> {
    /** Whether the command's changes have reached its batch. */
    default boolean kept() {
        return this instanceof Accepted || (this instanceof Rejected<R> rejected && rejected.noted());
    }

    record Accepted<R>(R result) implements Outcome<R> {}

    /** Unless it is {@code noted}, it has changed nothing. */
    record Rejected<R>(Rejection rejection, boolean noted) implements Outcome<R> {}

    /** It asked for facts that were not loaded. Decide it again with those too. */
    record Incomplete<R>(List<Key<?>> missing) implements Outcome<R> {}
}
