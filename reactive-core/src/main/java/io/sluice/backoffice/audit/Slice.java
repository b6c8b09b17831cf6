package io.sluice.backoffice.audit;

import static java.util.Objects.requireNonNull;

import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.BatchRow;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The old history that one night checks: of each part, the keys after one and up to another. A turn's first slice has
 * no lower bound, so that no row can hide under the lowest key.
 */
record Slice(Map<Part, Long> after, Map<Part, Long> through) {
    private static final int BATCHES_AT_ONCE = 500;

    /** However many steps its Procedures took, a slice has at most this many for each that it may hold. */
    private static final int MOST_STEPS = 8;

    private record Link(BatchRow batch, long position) {}

    /** The turn's next slice, with about this many Procedures. */
    static Slice next(BulkSession session, Turn turn, int procedures) {
        var slice = new Slice(turn.done(), new EnumMap<>(Part.class));
        for (Part part : Part.values()) {
            slice.through.put(part, turn.end(part));
            if (part != Part.CHAIN && part != Part.BATCHES) {
                String last = "SELECT %s FROM %s AND %s ORDER BY 1 OFFSET %d LIMIT 1"
                        .formatted(part.key, part.rows, slice.holds(part), Math.max(0, procedures / part.weight - 1));
                session.list(last, Cells::int8).forEach(key -> slice.through.put(part, key));
            }
        }
        slice.cutChain(session, procedures);
        return slice;
    }

    long through(Part part) {
        return requireNonNull(through.get(part));
    }

    /** As an SQL condition. */
    String holds(Part part) {
        return holds(part, part.key);
    }

    String holds(Part part, String column) {
        String upTo = column + " <= " + through(part);
        return after.containsKey(part) ? "%s > %d AND %s".formatted(column, after.get(part), upTo) : upTo;
    }

    /** Counting the Procedures that the batches create keeps the chain in step with the Procedures' own slice. */
    private void cutChain(BulkSession session, int procedures) {
        long position = after.getOrDefault(Part.CHAIN, 0L);
        long highestId = after.getOrDefault(Part.BATCHES, 0L);
        long created = 0;
        long steps = 0;
        List<Link> links;
        do {
            links = session.list(
                    "SELECT id, content, flows, entries, position FROM batch WHERE position > ? AND position < ? ORDER BY position LIMIT "
                            + BATCHES_AT_ONCE,
                    cells -> new Link(BatchRow.read(cells), cells.int8()),
                    position,
                    through(Part.CHAIN));
            for (Link link : links) {
                List<BatchRow.Span> spans = link.batch().spans();
                created += spans.stream().filter(span -> span.first() == 1).count();
                steps += Math.max(1, spans.size() + link.batch().entryNames().size());
                position = link.position();
                highestId = Math.max(highestId, link.batch().id());
                if (created >= procedures || steps >= (long) MOST_STEPS * procedures) {
                    through.put(Part.CHAIN, position);
                    through.merge(Part.BATCHES, highestId, Math::min);
                    return;
                }
            }
        } while (links.size() == BATCHES_AT_ONCE);
    }
}
