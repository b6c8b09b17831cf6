package io.sluice.testing;

import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import reactor.blockhound.BlockHound;
import reactor.blockhound.BlockingOperationError;
import reactor.blockhound.integration.BlockHoundIntegration;

/** What may block on an event loop. Anything else that does is remembered, and fails the test that is running. */
public final class BlockingRules implements BlockHoundIntegration {
    static final Queue<Error> CAUGHT = new ConcurrentLinkedQueue<>();

    @Override
    public void applyTo(BlockHound.Builder rules) {
        rules.allowBlockingCallsInside("ch.qos.logback.classic.Logger", "callAppenders")
                // Reading /dev/urandom, which never waits, for a new connection's sign-in or TLS.
                .allowBlockingCallsInside("java.security.SecureRandom", "nextBytes")
                // Libraries look up their own classes and resources once, on first use.
                .allowBlockingCallsInside("java.util.ServiceLoader$LazyClassPathLookupIterator", "hasNext")
                .allowBlockingCallsInside("java.util.ResourceBundle", "getBundle")
                // Locks that are held for an update in memory, and never across I/O.
                .allowBlockingCallsInside("java.util.concurrent.locks.ReentrantLock", "lock")
                .allowBlockingCallsInside("java.util.concurrent.locks.ReentrantReadWriteLock$ReadLock", "lock")
                .allowBlockingCallsInside("java.util.concurrent.locks.ReentrantReadWriteLock$WriteLock", "lock")
                // Back-offs of a moment, after losing a race for a value in memory.
                .allowBlockingCallsInside(
                        "io.github.resilience4j.ratelimiter.internal.AtomicRateLimiter", "compareAndSet")
                .allowBlockingCallsInside("java.util.concurrent.ConcurrentHashMap$TreeBin", "contendedLock")
                .blockingMethodCallback(method -> {
                    if (Set.of("yield", "onSpinWait").contains(method.getName())) {
                        return;
                    }
                    // The product turns errors into answers and retries, so throwing alone might go unseen.
                    var error = new BlockingOperationError(method);
                    CAUGHT.add(error);
                    throw error;
                });
    }
}
