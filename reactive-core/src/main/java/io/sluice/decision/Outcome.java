package io.sluice.decision;

import java.util.List;

/** What came of deciding one command. */
@SuppressWarnings("UnusedTypeParameter") // It ties an outcome to its command.
public sealed interface Outcome<R> {
    record Accepted<R>(R result) implements Outcome<R> {}

    record Rejected<R>(Rejection rejection) implements Outcome<R> {}

    /** It asked for facts that were not loaded. Decide it again with those too. */
    record Incomplete<R>(List<Key<?>> missing) implements Outcome<R> {}
}
