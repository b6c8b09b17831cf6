package io.sluice.runtime.engine;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.Disposable;
import reactor.core.Disposables;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Repeats a piece of background work, one run at a time: after a pause, or sooner when nudged. */
public final class Loop implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Loop.class);

    private final String name;
    private final Supplier<Duration> pause;
    private final BooleanSupplier due;
    private final Supplier<Mono<Boolean>> work;
    private final AtomicBoolean running = new AtomicBoolean();
    private final AtomicBoolean wanted = new AtomicBoolean();
    private final Disposable.Swap nextTick = Disposables.swap();
    private volatile boolean started;
    private volatile CompletableFuture<Boolean> run = CompletableFuture.completedFuture(false);
    private volatile boolean failing;

    /** The work answers whether more is waiting, in which case it runs again at once. */
    public Loop(String name, Duration pause, Supplier<Mono<Boolean>> work) {
        this(name, () -> pause, () -> true, work);
    }

    private Loop(String name, Supplier<Duration> pause, BooleanSupplier due, Supplier<Mono<Boolean>> work) {
        this.name = name;
        this.pause = pause;
        this.due = due;
        this.work = work;
    }

    /** One that asks for the length of each pause. */
    public static Loop paced(String name, Supplier<Duration> pause, Supplier<Mono<Boolean>> work) {
        return new Loop(name, pause, () -> true, work);
    }

    /** One that runs after a pause only if work is due, or its last run failed. A nudge always runs it. */
    public static Loop whenDue(String name, Duration pause, BooleanSupplier due, Supplier<Mono<Boolean>> work) {
        return new Loop(name, () -> pause, due, work);
    }

    public void start() {
        started = true;
        planTick();
        runSoon();
    }

    /** Runs it now, or again after the run that is under way. While it is failing, it keeps to its pauses. */
    public void nudge() {
        // Also while it is failing: the run that ends the failures may have begun before this news.
        wanted.set(true);
        if (!failing) {
            runSoon();
        }
    }

    /** Lets the run that is under way finish, within reason. */
    @Override
    public void close() {
        started = false;
        nextTick.dispose();
        Mono.fromFuture(run, true)
                .timeout(Duration.ofSeconds(5))
                .onErrorComplete()
                .block();
    }

    private void planTick() {
        nextTick.replace(Schedulers.parallel().schedule(this::tick, pause.get().toMillis(), TimeUnit.MILLISECONDS));
    }

    private void tick() {
        planTick();
        if (failing || due.getAsBoolean()) {
            runSoon();
        }
    }

    private void runSoon() {
        wanted.set(true);
        if (!started || !running.compareAndSet(false, true)) {
            return;
        }
        wanted.set(false);
        run = Mono.defer(work)
                .doOnSuccess(more -> failing = false)
                .onErrorResume(this::report)
                .defaultIfEmpty(false)
                .doOnNext(more -> {
                    running.set(false);
                    if (more || wanted.get()) {
                        // From another task, so that work that ends at once cannot deepen the stack.
                        Schedulers.parallel().schedule(this::nudge);
                    }
                })
                .toFuture();
    }

    private Mono<Boolean> report(Throwable failure) {
        if (!failing && started) {
            LOG.warn("{} failed, and will keep trying: {}", name, failure.toString());
            LOG.debug("In full", failure);
        }
        failing = true;
        return Mono.empty();
    }
}
