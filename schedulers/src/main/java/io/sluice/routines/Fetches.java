package io.sluice.routines;

import io.github.resilience4j.core.IntervalFunction;
import io.github.resilience4j.reactor.retry.RetryOperator;
import io.github.resilience4j.reactor.timelimiter.TimeLimiterOperator;
import io.github.resilience4j.retry.Retry;
import io.github.resilience4j.retry.RetryConfig;
import io.github.resilience4j.timelimiter.TimeLimiter;
import io.sluice.decision.Rejection;
import java.time.Duration;

/** For reading reports and statements from a bank, which is safe to repeat. A submission never comes this way. */
final class Fetches {
    /** Enough to get past a stale connection. A longer outage waits for the routine's next run. */
    private static final RetryConfig BRIEFLY = RetryConfig.custom()
            .maxAttempts(3)
            .intervalFunction(IntervalFunction.ofExponentialBackoff(Duration.ofMillis(200), 2))
            .ignoreExceptions(Rejection.class)
            .build();

    private Fetches() {}

    /** Fails when the bank is silent for this long, before its first piece or between two. */
    static <T> TimeLimiterOperator<T> eachWithin(Duration silence) {
        return TimeLimiterOperator.of(TimeLimiter.of(silence));
    }

    static <T> RetryOperator<T> retried(String name) {
        return RetryOperator.of(Retry.of(name, BRIEFLY));
    }
}
