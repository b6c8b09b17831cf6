package io.sluice.backoffice.books;

import io.sluice.database.DatabaseAddress;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.BulkWork;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.ActivityBlock;
import io.sluice.storage.store.BatchRow;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import reactor.core.publisher.Mono;

/**
 * Stores the sums of every {@link ActivityBlock} but the newest, behind the writers' backs, so that no node has to read a
 * week's Procedures for its overview. The feed says which blocks have changed since.
 */
public final class ActivitySums {
    /** A day more than the overview's longest window. */
    private static final Duration KEPT = Duration.ofDays(8);

    private record Mark(long below, long position) {}

    private ActivitySums() {}

    /** Returns how many blocks it has summed. */
    public static Mono<Integer> catchUp(DatabaseAddress database, Instant now) {
        return BulkWork.run(() -> {
            try (var session = new BulkSession(database)) {
                session.begin();
                int summed = catchUp(session, now.minus(KEPT));
                session.commit();
                return summed;
            }
        });
    }

    private static int catchUp(BulkSession session, Instant oldest) {
        Mark was = session.one("SELECT below, position FROM activity_mark", ActivitySums::mark);
        Mark now = session.one(
                "SELECT (SELECT max(id) - max(id) % ? FROM procedure), position FROM feed_head",
                ActivitySums::mark, ActivityBlock.IDS);
        if (now.equals(was)) {
            return 0;
        }
        // Moving the mark is the fence: a node that has been overtaken fails here.
        session.execute("UPDATE activity_mark SET below = ?, position = ?", now.below(), now.position());
        Set<Long> blocks = changed(session, was);
        addFilled(session, was.below(), now.below(), oldest, blocks);
        session.execute("DELETE FROM activity WHERE minute < ? OR block >= ?", oldest, now.below());
        blocks.removeIf(start -> start >= now.below());
        for (long start : blocks) {
            session.execute("DELETE FROM activity WHERE block = ?", start);
            session.execute(
                    "INSERT INTO activity SELECT ?, * FROM (%s) tallies WHERE minute >= ?"
                            .formatted(ActivityBlock.tallies(start)),
                    start,
                    oldest);
        }
        return blocks.size();
    }

    /** Of the blocks that had been summed. */
    private static Set<Long> changed(BulkSession session, Mark was) {
        Set<Long> blocks = new TreeSet<>();
        long first = session.one("SELECT coalesce(min(block), ?) FROM activity", Cells::int8, was.below());
        if (first < was.below()) {
            session.each(
                    "SELECT id, content, flows, entries FROM batch WHERE position > ?",
                    cells -> BatchRow.read(cells).spans().stream()
                            .map(span -> ActivityBlock.startOf(span.procedureId()))
                            .filter(start -> start >= first && start < was.below())
                            .forEach(blocks::add),
                    was.position());
        }
        return blocks;
    }

    /** Walks back, over any gap in the ids, as far as the blocks that are summed or too old. */
    private static void addFilled(BulkSession session, long from, long below, Instant oldest, Set<Long> blocks) {
        for (long start = below; start > from; ) {
            List<Long> last = session.list(
                    "SELECT id FROM (SELECT id, created_at FROM procedure WHERE id >= ? AND id < ? ORDER BY id DESC LIMIT 1) last WHERE created_at >= ?",
                    Cells::int8,
                    from,
                    start,
                    oldest);
            if (last.isEmpty()) {
                return;
            }
            start = ActivityBlock.startOf(last.get(0));
            blocks.add(start);
        }
    }

    private static Mark mark(Cells cells) {
        return new Mark(cells.int8(), cells.int8());
    }
}
