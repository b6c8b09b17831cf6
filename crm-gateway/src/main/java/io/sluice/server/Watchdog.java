package io.sluice.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.turbo.TurboFilter;
import ch.qos.logback.core.spi.FilterReply;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.ref.SoftReference;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;
import org.slf4j.Marker;

/**
 * Ends a process that has run out of memory or lost an event loop. Either leaves work that will never finish while the
 * probes still pass, whereas other nodes take over from one that is dead. {@code -XX:+ExitOnOutOfMemoryError} cannot be
 * set from inside a jar, and does not cover direct memory.
 */
public final class Watchdog {
    /** As the JVM's own flag exits. */
    private static final int EXIT_CODE = 3;

    private static final int DEEPEST_CAUSE = 20;

    /** The JVM keeps an unused soft reference for a second for each free megabyte. */
    private static final long LONG_QUIET_NANOS = TimeUnit.SECONDS.toNanos(3);

    // Made beforehand, since there may be no memory to make them with.
    private static final byte[] NO_MEMORY = "Sluice has run out of memory, and exits.\n".getBytes(UTF_8);
    private static final byte[] NO_LOOP = "Sluice has lost an event loop, and exits.\n".getBytes(UTF_8);

    private static volatile boolean watching;

    private Watchdog() {}

    /** For a process of Sluice's own, before anything else. */
    public static void start() {
        watching = true;
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            haltIfOutOfMemory(failure);
            LoggerFactory.getLogger(Watchdog.class).error("The thread {} has died", thread.getName(), failure);
        });
        var thread = new Thread(Watchdog::watchHeap, "sluice-watchdog");
        thread.setDaemon(true);
        thread.start();
    }

    /** Once a service has started, since starting sets the log up anew. */
    public static void watchLog() {
        ((LoggerContext) LoggerFactory.getILoggerFactory()).addTurboFilter(new LoggedFailures());
    }

    static void eventLoopEnded() {
        if (watching) {
            halt(NO_LOOP);
        }
    }

    /**
     * The JVM clears every soft reference before it throws for lack of heap, so this finds the error even where some
     * library has swallowed it. The JVM also clears one that looks unused, and it dates each use by the last collection.
     * So two quick collections after a long quiet clear it in a healthy node, which must not count.
     */
    private static void watchHeap() {
        GarbageCollectorMXBean[] collectors =
                ManagementFactory.getGarbageCollectorMXBeans().toArray(GarbageCollectorMXBean[]::new);
        var canary = new SoftReference<>(new Object());
        long collections = 0;
        long collectedNanos = System.nanoTime();
        while (true) {
            LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(100));
            long counted = 0;
            for (GarbageCollectorMXBean collector : collectors) {
                counted += collector.getCollectionCount();
            }
            if (canary.get() == null) {
                if (System.nanoTime() - collectedNanos < LONG_QUIET_NANOS) {
                    halt(NO_MEMORY);
                }
                canary = new SoftReference<>(new Object());
            }
            if (counted != collections) {
                collections = counted;
                collectedNanos = System.nanoTime();
            }
        }
    }

    private static void haltIfOutOfMemory(@Nullable Throwable failure) {
        Throwable cause = failure;
        for (int depth = 0; cause != null && depth < DEEPEST_CAUSE; depth++, cause = cause.getCause()) {
            if (cause instanceof OutOfMemoryError) {
                halt(NO_MEMORY);
            }
        }
    }

    /** With no shutdown hooks, which would wait for what has died. A kill is safe at any moment. */
    private static void halt(byte[] why) {
        try {
            System.err.write(why, 0, why.length);
            System.err.flush();
        } finally {
            Runtime.getRuntime().halt(EXIT_CODE);
        }
    }

    /** Netty and Reactor catch the error of direct memory, log it and carry on. This sees it whatever the log's level. */
    private static final class LoggedFailures extends TurboFilter {
        @Override
        public FilterReply decide(
                @Nullable Marker marker,
                Logger logger,
                Level level,
                @Nullable String format,
                @Nullable Object @Nullable [] arguments,
                @Nullable Throwable failure) {
            haltIfOutOfMemory(failure);
            if (arguments != null
                    && arguments.length > 0
                    && arguments[arguments.length - 1] instanceof Throwable last) {
                haltIfOutOfMemory(last);
            }
            return FilterReply.NEUTRAL;
        }
    }
}
