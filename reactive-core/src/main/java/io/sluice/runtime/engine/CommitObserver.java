package io.sluice.runtime.engine;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Facts;
import io.sluice.storage.sql.Statements;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.util.context.ContextView;

/** Follows commands through their commit, for tracing. An engine that has none does no work for one. */
public interface CommitObserver {
    /**
     * A command that its batch has accepted.
     *
     * @param context its caller's
     * @param queuedNanos {@link System#nanoTime} when it was submitted
     */
    record Accepted(Command<?> command, @Nullable Object result, ContextView context, long queuedNanos) {}

    /** Runs in the batch's transaction, just before its COMMIT. */
    Mono<?> committing(Statements transaction, List<Accepted> commands);

    void committed(Facts facts, List<Accepted> commands, long beganNanos);
}
