package io.sluice.backoffice.books;

import io.sluice.database.DatabaseAddress;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.BulkWork;
import io.sluice.storage.sql.Cells;
import java.util.ArrayList;
import java.util.List;
import reactor.core.publisher.Mono;

/**
 * Sums the postings by day, behind the writers' backs, so that a report reads only the newest ones. The mark is a batch
 * and not a time: a posting that is dated on a day long past is still added to that day.
 */
public final class DayTurnover {
    private static final String BY_DAY = """
            SELECT (created_at AT TIME ZONE INTERVAL '8 hours')::date AS day, ccy, from_book, to_book, sum(amount) AS amount
            FROM %s GROUP BY 1, 2, 3, 4""";

    public static final String MARK = "SELECT through FROM day_total_mark";

    private static final String FAULTS = """
            SELECT format('The day total of %%s from %%s to %%s is %%s minor units of %%s, and its postings come to %%s',
                day, from_book, to_book, coalesce(kept.amount, 0), ccy, coalesce(summed.amount, 0))
            FROM day_total kept FULL JOIN (
                SELECT day, ccy, from_book, to_book, nullif(sum(amount), 0) AS amount
                FROM (%s UNION ALL SELECT day, ccy, from_book, to_book, -amount FROM (%s) unsummed) parts
                GROUP BY 1, 2, 3, 4) summed USING (day, ccy, from_book, to_book)
            WHERE kept.amount IS DISTINCT FROM summed.amount
            UNION ALL
            SELECT format('The total from %%s to %%s is %%s minor units of %%s, and its days come to %%s',
                from_book, to_book, coalesce(kept.amount, 0), ccy, coalesce(days.amount, 0))
            FROM book_total kept FULL JOIN (SELECT ccy, from_book, to_book, sum(amount) AS amount FROM day_total GROUP BY 1, 2, 3) days
                USING (ccy, from_book, to_book)
            WHERE coalesce(kept.amount, 0) <> coalesce(days.amount, 0)""";

    /** A transaction that draws from a sequence keeps a lock on it to its end. */
    private static final String OPEN_BATCHES = """
            SELECT virtualtransaction FROM pg_locks WHERE relation = 'batch_id'::regclass AND mode = 'RowExclusiveLock'
                AND database = (SELECT oid FROM pg_database WHERE datname = current_database())""";

    /** Moving the mark from where it was read is the fence: a node that has been overtaken adds nothing. */
    private static final String ADD = """
            WITH moved AS (UPDATE day_total_mark SET through = ? WHERE through = ? RETURNING 1)
            INSERT INTO day_total SELECT summed.* FROM moved, (%s) summed
            ON CONFLICT (day, ccy, from_book, to_book) DO UPDATE SET amount = day_total.amount + excluded.amount""".formatted(byDay("posting WHERE batch_id > ? AND batch_id <= ?"));

    private static final int LOOKS = 40;

    private DayTurnover() {}

    /** Sums the postings of a FROM clause. */
    public static String byDay(String postings) {
        return BY_DAY.formatted(postings);
    }

    /** For {@code sluice verify}: each row is a finding. {@code turnover} selects what all postings come to by day. */
    public static String faults(String turnover, long mark) {
        return FAULTS.formatted(turnover, byDay("posting WHERE batch_id > " + mark));
    }

    /** Returns false, and adds nothing, if an earlier batch stays open for seconds. */
    public static Mono<Boolean> catchUp(DatabaseAddress database) {
        return BulkWork.run(() -> {
            try (var session = new BulkSession(database)) {
                long mark = session.one(MARK, Cells::int8);
                long newest = session.one("SELECT max(id) FROM batch WHERE mac IS NOT NULL", Cells::int8);
                // A batch that was decided without locks has its id before its transaction begins.
                session.execute("UPDATE day_total_mark SET closed = ? WHERE closed < ?", newest, newest);
                boolean settled = outwaitOpenBatches(session);
                if (settled && newest > mark) {
                    session.execute(ADD, newest, mark, mark, newest);
                }
                return settled;
            }
        });
    }

    /** A batch with a lower id than the newest may not have committed yet. No writer waits for this. */
    private static boolean outwaitOpenBatches(BulkSession session) {
        List<String> open = new ArrayList<>(session.list(OPEN_BATCHES, Cells::text));
        for (int look = 0; look < LOOKS && !open.isEmpty(); look++) {
            session.execute("SELECT pg_sleep(0.05)");
            open.retainAll(session.list(OPEN_BATCHES, Cells::text));
        }
        return open.isEmpty();
    }
}
