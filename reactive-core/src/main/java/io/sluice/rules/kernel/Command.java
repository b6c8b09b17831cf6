package io.sluice.rules.kernel;

import io.sluice.decision.Rejection;
import java.time.Instant;
import java.util.List;

/**
 * One request to change something. It may be decided more than once, on fresher facts each time, so it keeps no
 * state of its own.
 *
 * @param <R> what its caller is told once the changes are committed
 */
public interface Command<R> {
    /** One that Sluice itself issues, to finish work that it has accepted. A full queue never refuses these. */
    interface Internal<R> extends Command<R> {}

    /**
     * The facts to load beforehand. This is only a shortcut: a decision that asks for any other fact is run again
     * with it. The first key chooses the queue, so name the account first where there is one.
     */
    List<Key<?>> needs();

    /** The same, with the facts that are named after the day on which it is asked for. */
    default List<Key<?>> needsAt(Instant now) {
        return needs();
    }

    /** Whether it may call {@link Decision#newId}, which it does once at most. */
    default boolean creates() {
        return false;
    }

    /** Decides, or throws a {@link Rejection}. */
    R decide(Decision decision);
}
