package io.sluice.http;

import io.netty.channel.Channel;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The connections that hold memory while they wait for their client, to send the rest of a request or to read an answer.
 * When they hold too much, those that have been quiet the longest are closed, so that a caller who is making progress is
 * never turned away for those who are not.
 */
final class StalledConnections {
    private final long limitBytes;
    private final Map<Channel, Long> quietestFirst = new LinkedHashMap<>();
    private long totalBytes;

    StalledConnections(long limitBytes) {
        this.limitBytes = limitBytes;
    }

    /** The connection has just made progress, and now holds this much. */
    @SuppressWarnings("FutureReturnValueIgnored") // Nothing waits for a connection that is given up.
    void hold(Channel connection, long bytes) {
        for (Channel evicted : update(connection, bytes)) {
            evicted.close();
        }
    }

    private synchronized List<Channel> update(Channel connection, long bytes) {
        Long before = quietestFirst.remove(connection);
        totalBytes += bytes - (before == null ? 0 : before);
        List<Channel> evicted = new ArrayList<>();
        Iterator<Map.Entry<Channel, Long>> others = quietestFirst.entrySet().iterator();
        while (totalBytes > limitBytes && others.hasNext()) {
            Map.Entry<Channel, Long> quietest = others.next();
            evicted.add(quietest.getKey());
            totalBytes -= quietest.getValue();
            others.remove();
        }
        if (bytes > 0) {
            quietestFirst.put(connection, bytes);
        }
        return evicted;
    }
}
