package io.sluice.lines;

import io.github.resilience4j.bulkhead.Bulkhead;
import io.github.resilience4j.bulkhead.BulkheadConfig;
import io.github.resilience4j.circuitbreaker.CircuitBreaker;
import io.github.resilience4j.circuitbreaker.CircuitBreakerConfig;
import io.github.resilience4j.ratelimiter.RateLimiter;
import io.github.resilience4j.ratelimiter.RateLimiterConfig;
import io.sluice.channel.ChannelConfig;
import io.sluice.runtime.switchboard.Gate;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * One channel's Resilience4j breaker, bulkhead and rate limit. They are asked for a permit before a call is recorded,
 * rather than wrapped around the call: a refusal then leaves a job, and never an attempt with an unknown outcome.
 */
public final class ResilientGate implements Gate {

    private static final int TRIAL_CALLS = 5;

    private final CircuitBreaker breaker;
    private final Bulkhead bulkhead;
    private final RateLimiter rate;
    private final int keptForWaitingWork;

    public ResilientGate(ChannelConfig config) {
        int concurrency = concurrency(config);
        keptForWaitingWork = concurrency / 8;
        bulkhead = Bulkhead.of(
                config.name(),
                BulkheadConfig.custom()
                        .maxConcurrentCalls(concurrency)
                        .fairCallHandlingStrategyEnabled(false)
                        .build());
        rate = RateLimiter.of(
                config.name(),
                RateLimiterConfig.custom()
                        .limitForPeriod(config.number("calls-per-second", 50_000))
                        .limitRefreshPeriod(Duration.ofSeconds(1))
                        .timeoutDuration(Duration.ZERO)
                        .build());
        breaker = CircuitBreaker.of(
                config.name(),
                CircuitBreakerConfig.custom()
                        .slidingWindow(
                                100,
                                20,
                                CircuitBreakerConfig.SlidingWindowType.COUNT_BASED,
                                CircuitBreakerConfig.SlidingWindowSynchronizationStrategy.LOCK_FREE)
                        .failureRateThreshold(80)
                        .waitDurationInOpenState(config.duration("breaker-pause", "2s"))
                        .permittedNumberOfCallsInHalfOpenState(TRIAL_CALLS)
                        .build());
    }

    /** How many calls may be under way at once. An adapter needs that many connections, or room for them on one. */
    public static int concurrency(ChannelConfig config) {
        return config.number("concurrency", 256);
    }

    public int callsUnderWay() {
        return callsAllowed() - bulkhead.getMetrics().getAvailableConcurrentCalls();
    }

    public int callsAllowed() {
        return bulkhead.getMetrics().getMaxAllowedConcurrentCalls();
    }

    @Override
    public boolean tryEnter(boolean waited) {
        if ((!waited && bulkhead.getMetrics().getAvailableConcurrentCalls() <= keptForWaitingWork)
                || !bulkhead.tryAcquirePermission()) {
            return false;
        }
        if (!breaker.tryAcquirePermission()) {
            bulkhead.releasePermission();
            return false;
        }
        if (rate.reservePermission() != 0) {
            cancel();
            return false;
        }
        return true;
    }

    @Override
    public void cancel() {
        breaker.releasePermission();
        bulkhead.releasePermission();
    }

    @Override
    public void leave(boolean answered, long nanos) {
        if (answered) {
            breaker.onSuccess(nanos, TimeUnit.NANOSECONDS);
        } else {
            breaker.onError(nanos, TimeUnit.NANOSECONDS, new IOException("The bank gave no usable answer"));
        }
        bulkhead.onComplete();
    }

    @Override
    public int room() {
        int room = Math.min(
                bulkhead.getMetrics().getAvailableConcurrentCalls(),
                Math.max(0, rate.getMetrics().getAvailablePermissions()));
        if (!tripped()) {
            return room;
        }
        // Asking is also what lets an open breaker try again once its pause is over.
        if (!breaker.tryAcquirePermission()) {
            return 0;
        }
        breaker.releasePermission();
        return Math.min(room, TRIAL_CALLS);
    }

    @Override
    public boolean tripped() {
        return breaker.getState() != CircuitBreaker.State.CLOSED;
    }
}
