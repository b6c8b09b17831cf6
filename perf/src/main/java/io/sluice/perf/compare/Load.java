package io.sluice.perf.compare;

import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;

/** Keeps a number of calls in flight: each one that ends starts the next. The first failure stops them all. */
public final class Load {
    private static final Duration SILENCE = Duration.ofSeconds(60);

    private final Contestant contestant;
    private final Orders orders;
    private final AtomicLong callsLeft;
    private final AtomicInteger inFlight;
    private final LongAdder finished = new LongAdder();
    private final CompletableFuture<Void> ended = new CompletableFuture<>();

    private Load(Contestant contestant, Orders orders, int concurrency, long calls) {
        this.contestant = contestant;
        this.orders = orders;
        this.callsLeft = new AtomicLong(calls);
        this.inFlight = new AtomicInteger(concurrency);
        for (int caller = 0; caller < concurrency; caller++) {
            call();
        }
    }

    /** Withdrawals finished per second in a window that opens after the lead-in. Returns once none is in flight. */
    static double rate(Contestant contestant, Orders orders, int concurrency, Duration leadIn, Duration window)
            throws InterruptedException {
        var load = new Load(contestant, orders, concurrency, Long.MAX_VALUE);
        Thread.sleep(leadIn.toMillis());
        long startNanos = System.nanoTime();
        long before = load.finished.sum();
        Thread.sleep(window.toMillis());
        double rate = (load.finished.sum() - before) * 1e9 / (System.nanoTime() - startNanos);
        load.callsLeft.set(0);
        load.awaitEnd();
        return rate;
    }

    /** Makes exactly this many calls, and waits for them. */
    public static void run(Contestant contestant, Orders orders, int concurrency, long calls)
            throws InterruptedException {
        new Load(contestant, orders, concurrency, calls).awaitEnd();
    }

    @SuppressWarnings("FutureReturnValueIgnored") // A failure reaches `ended`.
    private void call() {
        if (callsLeft.getAndDecrement() <= 0) {
            if (inFlight.decrementAndGet() == 0) {
                ended.complete(null);
            }
            return;
        }
        contestant.withdraw(orders).whenComplete((count, failure) -> {
            if (failure != null) {
                callsLeft.set(0);
                ended.completeExceptionally(failure);
            } else {
                finished.add(count);
                call();
            }
        });
    }

    private void awaitEnd() throws InterruptedException {
        while (true) {
            long before = finished.sum();
            try {
                ended.get(SILENCE.toSeconds(), TimeUnit.SECONDS);
                return;
            } catch (ExecutionException e) {
                throw new IllegalStateException("A withdrawal failed", e);
            } catch (TimeoutException e) {
                if (finished.sum() == before) {
                    throw new IllegalStateException(inFlight + " calls never ended", e);
                }
            }
        }
    }
}
