package io.sluice.decision;

/** What came of deciding one command. */
@SuppressWarnings("UnusedTypeParameter") // It ties an outcome to its command.
public sealed interface Outcome<R> {
    record Accepted<R>(R result) implements Outcome<R> {}

    record Rejected<R>(Rejection rejection) implements Outcome<R> {}

    /** It asked for a fact that was not loaded. Decide it again with that fact. */
    record Incomplete<R>(Key<?> missing) implements Outcome<R> {}
}
