package io.sluice.backoffice.archive;

import io.sluice.storage.archive.Archive;
import io.sluice.storage.sql.BulkSession;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** The commits of one month, or of a part of one: the batches after {@code afterBatch}, up to its end. */
record Period(long afterBatch, End end, LocalDate lastDay) {
    /** The newest Procedure says how late it is, so that a Flow which a wrong clock dated far ahead ends no period. */
    private static final String FIRST_BATCHES = """
            SELECT (created_at AT TIME ZONE INTERVAL '8 hours')::date, min(batch_id) FROM flow_run
            WHERE batch_id > ? AND created_at <= (SELECT created_at FROM procedure ORDER BY id DESC LIMIT 1)
            GROUP BY 1""";

    /**
     * Batches do not always commit in the order of their ids. This finds the last one up to which both orders hold the
     * same batches, and which the day totals have taken in, so that no earlier one can still commit.
     */
    private static final String END = """
            SELECT id, position, encode(chain, 'hex') FROM (
                SELECT id, position, chain, max(position) OVER earlier AS furthest, count(*) OVER earlier AS batches,
                       count(position) OVER earlier AS sequenced
                FROM batch WHERE mac IS NOT NULL AND id > ? AND id < ? AND id <= (SELECT through FROM day_total_mark)
                WINDOW earlier AS (ORDER BY id)) counted
            WHERE position = furthest AND sequenced = batches AND furthest = batches + ?
            ORDER BY id DESC LIMIT 1""";

    /** A batch, with its place in the feed and the chain's value there. */
    record End(long batchId, long position, String chain) {}

    /** Those that have Flows, from the last archive to the day before one. */
    static List<Period> after(BulkSession session, @Nullable Archive last, LocalDate before) {
        End reached = last == null ? new End(0, 0, "") : new End(last.batchId(), last.position(), "");
        NavigableMap<LocalDate, Long> firstBatches = new TreeMap<>();
        session.each(
                FIRST_BATCHES,
                cells -> firstBatches.put(cells.value(LocalDate.class), cells.int8()),
                reached.batchId());
        var limits = new TreeSet<LocalDate>();
        for (LocalDate day : firstBatches.headMap(before).keySet()) {
            limits.add(Collections.min(List.of(before, day.withDayOfMonth(1).plusMonths(1))));
        }
        List<Period> periods = new ArrayList<>();
        for (LocalDate limit :
                last == null ? limits : limits.tailSet(last.lastDay().plusDays(2))) {
            long afterBatch = reached.batchId();
            Optional<End> end = end(session, reached, firstBatches.tailMap(limit))
                    .filter(found -> firstBatches.values().stream()
                            .anyMatch(batch -> batch > afterBatch && batch <= found.batchId()));
            if (end.isPresent()) {
                reached = end.get();
                periods.add(new Period(afterBatch, reached, limit.minusDays(1)));
            }
        }
        return periods;
    }

    private static Optional<End> end(BulkSession session, End reached, Map<LocalDate, Long> laterDays) {
        return laterDays.values().stream()
                .min(Long::compare)
                .flatMap(firstLater -> session
                        .list(
                                END,
                                cells -> new End(cells.int8(), cells.int8(), cells.text()),
                                reached.batchId(),
                                firstLater,
                                reached.position())
                        .stream()
                        .findFirst());
    }
}
