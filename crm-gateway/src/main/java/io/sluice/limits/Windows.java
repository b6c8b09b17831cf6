package io.sluice.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.sluice.redis.RedisLink;
import java.time.Duration;
import java.time.InstantSource;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * Counts requests in fixed windows of time. This node always keeps its own count, so without Redis, and while Redis is
 * down, a limit holds for each node by itself.
 */
public final class Windows {
    private static final int MAX_COUNTERS = 200_000;

    private final InstantSource clock;
    private final Duration length;
    private final @Nullable RedisLink redis;
    private final Cache<String, AtomicLong> own;

    public Windows(InstantSource clock, Duration length, @Nullable RedisLink redis) {
        this.clock = clock;
        this.length = length;
        this.redis = redis;
        own = Caffeine.newBuilder()
                .maximumSize(MAX_COUNTERS)
                .expireAfterWrite(length)
                .build();
    }

    /** Counts one request. If that is over the limit it returns how long the window has left, and else nothing. */
    Mono<Duration> overLimit(String subject, int limit) {
        return Mono.defer(() -> {
            long now = clock.millis();
            String counter = "rate:" + now / length.toMillis() + ":" + subject;
            long here = own.get(counter, absent -> new AtomicLong()).incrementAndGet();
            // Kept for two windows, because nodes' clocks differ a little.
            Mono<Long> everywhere = redis == null || here > limit
                    ? Mono.just(here)
                    : redis.count(counter, length.multipliedBy(2)).defaultIfEmpty(here);
            return everywhere.filter(count -> count > limit).map(count -> length.minusMillis(now % length.toMillis()));
        });
    }

    Duration length() {
        return length;
    }
}
