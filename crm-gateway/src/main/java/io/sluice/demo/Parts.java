package io.sluice.demo;

import java.util.ArrayDeque;
import java.util.Deque;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What has been started, to be stopped in the opposite order. */
final class Parts implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Parts.class);

    private final Deque<AutoCloseable> latestFirst = new ArrayDeque<>();

    synchronized <T extends AutoCloseable> T add(T part) {
        latestFirst.push(part);
        return part;
    }

    @Override
    public synchronized void close() {
        for (AutoCloseable part = latestFirst.poll(); part != null; part = latestFirst.poll()) {
            try {
                part.close();
            } catch (Exception e) {
                LOG.warn("A part did not stop cleanly: {}", e.toString());
            }
        }
    }
}
