package io.sluice.events;

import io.sluice.runtime.feed.Cursor;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The latest stretches of the feed, up to a fixed size in memory. Not for two threads at once. */
final class Recent {
    private static final long MAX_BYTES = 16L << 20;

    /** What an entry costs besides its frames' bytes, roughly. */
    private static final int OVERHEAD_BYTES = 400;
    /** The same for each other account in a Procedure, with its user. */
    private static final int PARTY_BYTES = 120;

    /** By the cursor at their end. */
    private final NavigableMap<Cursor, List<Frame>> stretches = new TreeMap<>();

    private Cursor start;
    private Cursor end;
    private long bytes;

    Recent(Cursor start) {
        this.start = start;
        this.end = start;
    }

    Cursor end() {
        return end;
    }

    boolean reaches(Cursor cursor) {
        return cursor.compareTo(start) >= 0;
    }

    void add(List<Frame> frames, Cursor newEnd) {
        end = newEnd;
        stretches.put(newEnd, frames);
        bytes += size(frames);
        while (bytes > MAX_BYTES && stretches.size() > 1) {
            var oldest = stretches.pollFirstEntry();
            bytes -= size(oldest.getValue());
            start = oldest.getKey();
        }
    }

    /** The stretches that have something after the cursor, oldest first. */
    Collection<Map.Entry<Cursor, List<Frame>>> after(Cursor cursor) {
        return stretches.tailMap(cursor, false).entrySet();
    }

    private static long size(List<Frame> frames) {
        return OVERHEAD_BYTES
                + frames.stream()
                        .mapToLong(frame -> frame.bytes().length
                                + OVERHEAD_BYTES
                                + (long) PARTY_BYTES * frame.otherAccounts().size())
                        .sum();
    }
}
