package io.sluice.runtime.engine;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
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
    private final Duration pause;
    private final Supplier<Mono<Boolean>> work;
    private final AtomicBoolean running = new AtomicBoolean();
    private final AtomicBoolean wanted = new AtomicBoolean();
    private volatile Disposable ticks = Disposables.disposed();
    private volatile CompletableFuture<Boolean> run = CompletableFuture.completedFuture(false);
    private volatile boolean failing;

    /** The work answers whether more is waiting, in which case it runs again at once. */
    public Loop(String name, Duration pause, Supplier<Mono<Boolean>> work) {
        this.name = name;
        this.pause = pause;
        this.work = work;
    }

    public void start() {
        ticks = Schedulers.parallel()
                .schedulePeriodically(this::runSoon, pause.toMillis(), pause.toMillis(), TimeUnit.MILLISECONDS);
        runSoon();
    }

    /** Runs it now, or again after the run that is under way. While it is failing, it keeps to its pauses. */
    public void nudge() {
        if (!failing) {
            runSoon();
        }
    }

    /** Lets the run that is under way finish, within reason. */
    @Override
    public void close() {
        ticks.dispose();
        Mono.fromFuture(run, true)
                .timeout(Duration.ofSeconds(5))
                .onErrorComplete()
                .block();
    }

    private void runSoon() {
        wanted.set(true);
        if (ticks.isDisposed() || !running.compareAndSet(false, true)) {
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
        if (!failing && !ticks.isDisposed()) {
            LOG.warn("{} failed, and will keep trying: {}", name, failure.toString());
            LOG.debug("In full", failure);
        }
        failing = true;
        return Mono.empty();
    }
}
