package io.sluice.runtime.engine;

import io.sluice.decision.Rejection;
import io.sluice.keys.Secret;
import io.sluice.rules.kernel.BankCall;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.kernel.Facts;
import io.sluice.rules.procedure.StepCall;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.archive.Recall;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.SettingTable;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Takes commands, and commits them in batches. A command runs on the engine's own subscription: a caller that goes away
 * cancels nothing, and an answer comes only after the commit.
 */
public final class Engine implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Engine.class);
    private static final Duration DRAIN_TIMEOUT = Duration.ofSeconds(15);

    /**
     * How much the engine does at once.
     *
     * @param lanes batches that may be under way at once, each on its own connection
     * @param batchSize the most commands in one commit
     * @param queueSize the most commands that may wait, over all lanes; more are refused
     */
    public record Limits(int lanes, int batchSize, int queueSize) {
        public static final Limits DEFAULT = new Limits(3, 1024, 20_000);
    }

    /** What a lane works with. */
    public record Parts(
            Database database,
            SettingTable settings,
            Switchboard switchboard,
            Secret auditKey,
            InstantSource clock,
            Clearance clearance) {
        Recall recall() {
            return new Recall(database, auditKey);
        }
    }

    private final Parts parts;
    private final Limits limits;
    private final List<Lane> lanes;
    private final Admission room;
    private final List<Consumer<Facts>> listeners = new CopyOnWriteArrayList<>();
    private final AtomicInteger unanswered = new AtomicInteger();
    private final Counts counts = new Counts();

    private volatile @Nullable Function<Command<?>, Mono<Void>> admission;
    private volatile BiConsumer<List<StepCall>, Consumer<Command<?>>> assetSystem = (calls, record) -> {};
    private volatile boolean closing;
    private volatile int cameAlone;

    public Engine(Parts parts, Limits limits) {
        this.parts = parts;
        this.limits = limits;
        this.room = new Admission(limits, System::nanoTime);
        this.lanes = Stream.generate(() -> new Lane(parts, limits.batchSize(), counts, this::committed))
                .limit(limits.lanes())
                .toList();
    }

    /** Fails with a {@link Rejection} if the command is refused, or cannot be taken now. */
    public <R> Mono<R> submit(Command<R> command) {
        return Mono.defer(() -> submit(command, parts.clearance().epoch()));
    }

    private <R> Mono<R> submit(Command<R> command, int epoch) {
        Function<Command<?>, Mono<Void>> check = admission;
        return check == null ? enqueue(command, epoch) : check.apply(command).then(enqueue(command, epoch));
    }

    /** From now on a command is queued only once this check has completed. Its error refuses the command. */
    public void admitAfter(Function<Command<?>, Mono<Void>> check) {
        admission = check;
    }

    /** The caller is given each commit's calls to the asset system, and a way to record their answers. It must not block. */
    public void callAssetSystemThrough(BiConsumer<List<StepCall>, Consumer<Command<?>>> caller) {
        assetSystem = caller;
    }

    public void showCommitsTo(CommitObserver observer) {
        lanes.forEach(lane -> lane.showCommitsTo(observer));
    }

    public Limits limits() {
        return limits;
    }

    public Recall recall() {
        return parts.recall();
    }

    public Counts counts() {
        return counts;
    }

    /** The listener hears of each of this node's commits, in no set order, and must not block. */
    public void afterCommit(Consumer<Facts> listener) {
        listeners.add(listener);
    }

    public int queued() {
        return unanswered.get();
    }

    @Override
    public void close() {
        drain();
        Flux.fromIterable(lanes).flatMap(Lane::close).blockLast();
    }

    /** Takes no more requests and starts no more calls, and waits for those that are under way. */
    public void drain() {
        closing = true;
        parts.switchboard().stopCalling();
        Flux.interval(Duration.ZERO, Duration.ofMillis(10))
                .onBackpressureDrop()
                .filter(tick -> parts.switchboard().idle() && unanswered.get() == 0)
                .next()
                .timeout(
                        DRAIN_TIMEOUT,
                        Mono.fromRunnable(() -> LOG.warn("Stopping with work under way; its jobs remain")))
                .block();
    }

    private <R> Mono<R> enqueue(Command<R> command, int epoch) {
        return Mono.create(caller -> {
            var queued = new QueuedCommand<>(command, parts.clock().instant(), epoch, caller, this::answered);
            Lane lane = laneFor(queued.subject());
            boolean refused = queued.fromCaller() && (closing || full(lane));
            unanswered.incrementAndGet();
            if (refused) {
                queued.fail(Rejection.unavailable(closing ? "This node is shutting down." : "The queue is full."));
            } else {
                lane.add(queued);
            }
        });
    }

    /**
     * One account's commands share a lane, so that this node's lanes do not wait for each other's locks. An account that
     * finds the engine idle gets the first lane: one busy connection answers sooner than three that take turns.
     */
    private Lane laneFor(int subject) {
        if (lanes.stream().allMatch(Lane::idle)) {
            cameAlone = subject;
        }
        return lanes.get(subject == cameAlone ? 0 : subject % lanes.size());
    }

    private void answered(@Nullable Throwable failure) {
        unanswered.decrementAndGet();
        counts.answered(failure);
    }

    private boolean full(Lane lane) {
        return room.refuses(lane.backlog(), unanswered.get(), lane::longestWait);
    }

    private void committed(Facts facts, long beganNanos, int epoch) {
        List<StepCall> steps = new ArrayList<>(0);
        for (Effect effect : facts.effects()) {
            if (effect instanceof BankCall call) {
                parts.switchboard().call(call, beganNanos, answer -> record(answer, epoch));
            } else if (effect instanceof StepCall step) {
                steps.add(step);
            }
        }
        if (!steps.isEmpty() && !closing) {
            assetSystem.accept(steps, answer -> record(answer, epoch));
        }
        for (Consumer<Facts> listener : listeners) {
            try {
                listener.accept(facts);
            } catch (RuntimeException e) {
                LOG.error("A listener failed after a commit", e);
            }
        }
    }

    /** If this fails, the call's job comes due and it is asked about again. */
    private void record(Command<?> answer, int epoch) {
        submit(answer, epoch)
                .subscribe(null, failure -> LOG.warn("An answer was not recorded: {}", failure.toString()));
    }
}
