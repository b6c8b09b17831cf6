package io.sluice.runtime.engine;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Outcome;
import io.sluice.rules.kernel.Supplies;
import io.sluice.storage.store.Loader;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.MonoSink;

/** A command on its way through a lane, with its caller. */
final class QueuedCommand<R> {
    /** Each round loads one more kind of fact. No decision needs nearly this many. */
    private static final int MAX_ROUNDS = 64;

    private final Command<R> command;
    private final int epoch;
    private final MonoSink<R> caller;
    private final Consumer<@Nullable Throwable> answered;
    private final long queuedNanos = System.nanoTime();
    private List<Key<?>> needs;
    private @Nullable Outcome<R> outcome;
    private @Nullable RuntimeException fault;
    private long drawnId;
    private int rounds;
    private volatile boolean gone;

    QueuedCommand(
            Command<R> command, Instant now, int epoch, MonoSink<R> caller, Consumer<@Nullable Throwable> answered) {
        this.command = command;
        this.epoch = epoch;
        this.caller = caller;
        this.answered = answered;
        this.needs = command.needsAt(now);
        caller.onCancel(() -> gone = true);
    }

    /** The same for all of one account's commands. */
    int subject() {
        // Ids come from one sequence, so their low bits follow patterns. Multiplying spreads them.
        return needs.isEmpty() ? 0 : (needs.get(0).hashCode() * 0x9E3779B9) >>> 16;
    }

    /** The {@linkplain Clearance#epoch epoch} in which it was asked for. */
    int epoch() {
        return epoch;
    }

    /** If not, it is Sluice's own work, which is never refused. */
    boolean fromCaller() {
        return !(command instanceof Command.Internal);
    }

    Duration age() {
        return Duration.ofNanos(System.nanoTime() - queuedNanos);
    }

    void addTo(BiConsumer<Command<?>, List<Key<?>>> loader) {
        loader.accept(command, needs);
    }

    /** Returns whether its changes are kept. A fault in the rules fails this command alone. */
    boolean decide(Facts facts, Instant now, Supplies supplies) {
        outcome = null;
        fault = null;
        try {
            outcome = Decision.run(command, facts, now, supplies);
            missing().forEach(Loader::mustKnow);
            if (!missing().isEmpty() && rounds >= MAX_ROUNDS) {
                throw new IllegalStateException(command.getClass().getName() + " never stops asking for more facts");
            }
        } catch (RuntimeException e) {
            outcome = null;
            fault = e;
        }
        return outcome != null && outcome.kept();
    }

    /** The same in each round, because the keys that it asks for may be named after it. */
    long newId(LongSupplier draw) {
        if (drawnId == 0) {
            drawnId = draw.getAsLong();
        }
        return drawnId;
    }

    /** After a crash, the database may give an id that was never committed to someone else. */
    void forgetId() {
        drawnId = 0;
    }

    /** The facts that its last decision lacked. */
    List<Key<?>> missing() {
        return outcome instanceof Outcome.Incomplete<R> incomplete ? incomplete.missing() : List.of();
    }

    /** Returns false if it had already asked for them all, which means that someone else holds a lock. */
    boolean alsoNeed(List<Key<?>> keys) {
        if (needs.containsAll(keys)) {
            return false;
        }
        rounds++;
        needs = Stream.concat(needs.stream(), keys.stream()).distinct().toList();
        return true;
    }

    /** Those whose last decision was to accept them. */
    static List<CommitObserver.Accepted> accepted(List<QueuedCommand<?>> commands) {
        List<CommitObserver.Accepted> all = new ArrayList<>();
        for (QueuedCommand<?> queued : commands) {
            if (queued.outcome instanceof Outcome.Accepted<?> accepted) {
                all.add(new CommitObserver.Accepted(
                        queued.command, accepted.result(), queued.caller.contextView(), queued.queuedNanos));
            }
        }
        return all;
    }

    /** Tells the caller of its last decision. */
    void answer() {
        if (outcome instanceof Outcome.Accepted<R> accepted) {
            answered.accept(null);
            caller.success(accepted.result());
        } else {
            fail(outcome instanceof Outcome.Rejected<R> rejected ? rejected.rejection() : requireNonNull(fault));
        }
    }

    void fail(Throwable failure) {
        answered.accept(failure);
        // Reactor would log an error that nobody is left to hear; a caller that has gone is no fault.
        if (!gone) {
            caller.error(failure);
        }
    }
}
