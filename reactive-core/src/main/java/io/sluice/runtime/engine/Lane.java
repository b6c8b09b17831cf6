package io.sluice.runtime.engine;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.kernel.Key;
import io.sluice.storage.archive.Recall;
import io.sluice.storage.sql.Session;
import io.sluice.storage.sql.SqlFailures;
import io.sluice.storage.store.Seals;
import io.sluice.storage.store.UnlockedRead;
import io.sluice.storage.store.Writer;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;
import reactor.util.retry.Retry;

/**
 * A queue with its own connection. Each batch is whatever queued while the last one ran, so a command that is alone
 * waits for nothing, and a crowd shares one commit. No command's trouble fails another.
 */
final class Lane {
    private static final Logger LOG = LoggerFactory.getLogger(Lane.class);

    /** How long a command may wait for a lock or for the database before its caller is told to try again. */
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    private static final Duration PAUSE = Duration.ofMillis(100);
    private static final int LARGE_BATCH = 128;
    private static final int TRIES_BEFORE_HALVING = 3;
    private static final int MOST_CAUTIOUS_BATCHES = 16;

    /** Hears of a commit before its callers do. */
    interface Committed {
        void accept(Facts facts, long beganNanos, int epoch);
    }

    private final Engine.Parts parts;
    private final int batchSize;
    private final Counts counts;
    private final Committed committed;
    private final Seals seals;
    private final Queue<QueuedCommand<?>> queue = new ConcurrentLinkedQueue<>();
    private final Backlog backlog = new Backlog();
    private final AtomicBoolean running = new AtomicBoolean();
    private final AtomicInteger parked = new AtomicInteger();
    private volatile @Nullable Session session;
    private volatile @Nullable CommitObserver observer;
    private volatile boolean working;
    private volatile boolean metBusyAccount;
    private volatile UnlockedRead.@Nullable Remainder remainder;

    /** How many of the next batches take their locks first, because a crowd has had to be decided twice. */
    private volatile int cautiousBatches;

    Lane(Engine.Parts parts, int batchSize, Counts counts, Committed committed) {
        this.counts = counts;
        this.parts = parts;
        this.batchSize = batchSize;
        this.committed = committed;
        this.seals = new Seals(parts.auditKey());
    }

    void add(QueuedCommand<?> command) {
        backlog.added(command.fromCaller());
        queue.add(command);
        startIfIdle();
    }

    Backlog backlog() {
        return backlog;
    }

    /** How long the first in the queue has waited. */
    Duration longestWait() {
        QueuedCommand<?> oldest = queue.peek();
        return oldest == null ? Duration.ZERO : oldest.age();
    }

    /** Whether none of its commands is waiting for the database. */
    boolean idle() {
        return queue.isEmpty() && !working && parked.get() == 0;
    }

    void showCommitsTo(CommitObserver newObserver) {
        observer = newObserver;
    }

    Mono<Void> close() {
        return Mono.defer(() -> {
            Session open = session;
            session = null;
            remainder = null;
            return open == null ? Mono.empty() : open.close().timeout(PATIENCE).onErrorComplete();
        });
    }

    private void startIfIdle() {
        if (queue.isEmpty() || !running.compareAndSet(false, true)) {
            return;
        }
        working = true;
        List<QueuedCommand<?>> commands = new ArrayList<>();
        for (QueuedCommand<?> next = queue.poll();
                next != null;
                next = commands.size() < batchSize ? queue.poll() : null) {
            commands.add(next);
        }
        backlog.batchBegan(commands.size(), (int)
                commands.stream().filter(QueuedCommand::fromCaller).count());
        long beganNanos = System.nanoTime();
        commit(commands, 1)
                .doFinally(signal -> {
                    backlog.batchEnded(System.nanoTime() - beganNanos);
                    working = false;
                    running.set(false);
                    startIfIdle();
                })
                .subscribe(null, failure -> LOG.error("A lane failed", failure));
    }

    /** Completes once every command has been answered or queued again. */
    private Mono<Void> commit(List<QueuedCommand<?>> commands, int tries) {
        if (commands.isEmpty()) {
            return Mono.empty();
        }
        return Mono.defer(() -> {
            if (commands.stream().anyMatch(this::outdated)) {
                return commit(
                        refuse(commands, this::outdated, "The database has gone back in time. Nothing was changed."),
                        tries);
            }
            var batch = new Batch(parts, seals, commands, observer);

            return connect(commands)
                    .flatMap(open -> run(batch, open, commands.size(), tries))
                    .thenReturn(true)
                    .onErrorResume(
                            failure -> recover(batch, commands, tries, failure).thenReturn(false))
                    .doOnNext(done -> {
                        if (done) {
                            finish(batch, commands);
                        }
                    })
                    .then();
        });
    }

    private Mono<Void> run(Batch batch, Session open, int size, int tries) {
        UnlockedRead.Remainder last = remainder;
        remainder = null;
        boolean skipBusy = metBusyAccount || parked.get() > 0;
        int cautious = cautiousBatches;
        // An observer writes in the batch's transaction.
        if (skipBusy || tries > 1 || cautious > 0 || observer != null) {
            cautiousBatches = Math.max(0, cautious - 1);
            return batch.run(open, skipBusy);
        }
        return batch.runUnlocked(open, last).doOnTerminate(() -> {
            remainder = batch.remainder();
            if (batch.decidedInVain()) {
                cautiousBatches = Math.min(size - 1, MOST_CAUTIOUS_BATCHES);
            }
        });
    }

    /** Fails as an outage does while it is not known that the database holds all that these commands rest on. */
    private Mono<Session> connect(List<QueuedCommand<?>> commands) {
        Clearance clearance = parts.clearance();
        Session open = session;
        Mono<Session> checked = open != null
                ? Mono.just(open)
                : parts.database()
                        .openWriter()
                        .doOnNext(opened -> session = opened)
                        .filterWhen(clearance::holdsFor)
                        .timeout(PATIENCE);
        return checked.filter(any -> clearance.holds() && !outdated(commands.get(0)))
                .switchIfEmpty(Mono.error(() -> new IOException("It is being checked for missing commits")));
    }

    private boolean outdated(QueuedCommand<?> command) {
        return command.epoch() != parts.clearance().epoch();
    }

    /** Returns the others. */
    private static List<QueuedCommand<?>> refuse(
            List<QueuedCommand<?>> commands, Predicate<QueuedCommand<?>> which, String why) {
        List<QueuedCommand<?>> others = new ArrayList<>();
        for (QueuedCommand<?> command : commands) {
            if (which.test(command)) {
                command.fail(Rejection.unavailable(why));
            } else {
                others.add(command);
            }
        }
        return others;
    }

    private void finish(Batch batch, List<QueuedCommand<?>> commands) {
        Writer writer = batch.committing();
        if (writer != null) {
            parts.clearance().committed(this, commands.get(0).epoch(), writer.receipt());
        }
        metBusyAccount = false;
        working = false;
        counts.batches.increment();
        if (commands.size() < LARGE_BATCH) {
            tell(batch, commands);
        } else {
            // On another thread, so that the database has the next batch meanwhile. That matters when one lane has all
            // the work.
            Schedulers.parallel().schedule(() -> tell(batch, commands));
        }
    }

    private void tell(Batch batch, List<QueuedCommand<?>> commands) {
        batch.tellObserver();
        committed.accept(batch.facts(), batch.beganNanos(), commands.get(0).epoch());
        for (QueuedCommand<?> command : commands) {
            List<Key<?>> missing = command.missing();
            if (missing.isEmpty()) {
                command.answer();
            } else if (command.alsoNeed(missing)) {
                backlog.added(command.fromCaller());
                queue.add(command);
            } else {
                park(command);
            }
        }
        startIfIdle();
    }

    /** Someone else holds its account. It waits outside the queue, so that the others need not. */
    private void park(QueuedCommand<?> command) {
        if (command.age().compareTo(PATIENCE) > 0) {
            command.fail(Rejection.unavailable("The account has been locked for too long. Nothing was changed."));
            return;
        }
        metBusyAccount = true;
        parked.incrementAndGet();
        Mono.delay(PAUSE).subscribe(tick -> {
            metBusyAccount = true;
            parked.decrementAndGet();
            add(command);
        });
    }

    private Mono<Void> recover(Batch batch, List<QueuedCommand<?>> commands, int tries, Throwable failure) {
        Writer committing = batch.committing();
        if (SqlFailures.outage(failure)) {
            LOG.warn("The database is out of reach: {}", failure.toString());
            commands.forEach(QueuedCommand::forgetId);
            return close().then(
                            committing != null ? settle(batch, committing, commands) : waitAndRetry(batch, commands));
        }
        Mono<Void> rollBack = Mono.justOrEmpty(session)
                .filter(open -> batch.locked())
                .flatMap(open -> open.execute("ROLLBACK").timeout(PATIENCE))
                .then()
                .onErrorResume(lost -> close());
        if (SqlFailures.lockTimeout(failure)) {
            metBusyAccount = true;
            return rollBack.then(waitAndRetry(batch, commands));
        }
        batch.cancelPermits();
        boolean overtaken = Writer.overtaken(failure);
        if (overtaken) {
            counts.overtaken.increment();
        }
        if (overtaken && tries < TRIES_BEFORE_HALVING * (commands.size() == 1 ? 5 : 1)) {
            return rollBack.then(commit(commands, tries + 1));
        }
        if (commands.size() > 1) {
            // Halving finds the one command that the database will not take.
            int half = commands.size() / 2;
            return rollBack.then(commit(commands.subList(0, half), 1))
                    .then(commit(commands.subList(half, commands.size()), 1));
        }
        if (failure instanceof Recall.Needed archived) {
            return rollBack.doOnTerminate(() -> recallFor(commands.get(0), archived));
        }
        return rollBack.doOnTerminate(() -> commands.get(0).fail(explain(failure, overtaken)));
    }

    /** It waits outside the queue while the archived Procedures that it needs are put back. */
    private void recallFor(QueuedCommand<?> command, Recall.Needed archived) {
        if (command.age().compareTo(PATIENCE) > 0) {
            command.fail(Recall.busy());
        } else {
            parts.recall().procedures(archived.ids()).subscribe(null, command::fail, () -> add(command));
        }
    }

    private static Throwable explain(Throwable failure, boolean overtaken) {
        if (overtaken) {
            return Rejection.unavailable("Others keep changing the same records. Nothing was changed.");
        }
        return SqlFailures.refusedValue(failure)
                ? new Rejection(
                        Rejection.Code.INVALID_REQUEST, null, "The database refused a value: " + failure.getMessage())
                : failure;
    }

    /** Nothing was committed. Commands that have waited long enough are refused, and the rest tried again. */
    private Mono<Void> waitAndRetry(Batch batch, List<QueuedCommand<?>> commands) {
        Predicate<QueuedCommand<?>> tooOld = command -> command.age().compareTo(PATIENCE) > 0;
        return Mono.delay(PAUSE)
                .doFirst(batch::cancelPermits)
                .then(Mono.defer(() ->
                        commit(refuse(commands, tooOld, "The database is not answering. Nothing was changed."), 1)));
    }

    /** The COMMIT was sent, and its answer was lost or no standby has confirmed it. */
    private Mono<Void> settle(Batch batch, Writer writer, List<QueuedCommand<?>> commands) {
        long deadlineNanos = System.nanoTime() + PATIENCE.toNanos();
        return Mono.defer(() -> connect(commands))
                .flatMap(open -> writer.committed(open).timeout(PATIENCE, open.abandon()))
                .onErrorResume(failure -> close().then(Mono.error(failure)))
                .retryWhen(Retry.fixedDelay(Long.MAX_VALUE, PAUSE.multipliedBy(2))
                        .filter(failure -> System.nanoTime() - deadlineNanos < 0))
                .map(Optional::of)
                .onErrorReturn(Optional.empty())
                .flatMap(known -> {
                    if (known.isEmpty()) {
                        batch.cancelPermits();
                        commands.forEach(command -> command.fail(Rejection.unavailable(
                                "The database went away, and this may or may not have taken effect."
                                        + " Repeat the request with the same Idempotency-Key.")));
                    } else if (known.get()) {
                        finish(batch, commands);
                    } else {
                        return waitAndRetry(batch, commands);
                    }
                    return Mono.empty();
                });
    }
}
