package io.sluice.runtime.continuity;

import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Statements;
import java.time.Duration;
import java.util.UUID;
import reactor.core.publisher.Mono;

/**
 * The table {@code running_node}. A node knows only its own last commits, so a promoted standby is whole only once
 * every node that was running has found its own there.
 */
final class RollCall {
    /** How long the others wait for a node that may have died with the old primary. */
    private static final Duration PATIENCE = Duration.ofSeconds(15);

    /** The same where every commit has waited for a standby. This only leaves the node time to object. */
    private static final Duration PATIENCE_IF_SYNCHRONOUS = Duration.ofSeconds(3);

    /** These do nothing on a server that the node has not checked yet, where they would falsify the roll. */
    private static final String ON_TIMELINE = "$2 = " + Lineage.TIMELINE;

    private static final String LONG_GONE = "abs(extract(epoch FROM now() - seen_at)) > 30";

    private static final String ATTEND = """
            WITH gone AS (DELETE FROM running_node WHERE id <> $1 AND (%s OR timeline <> $2) AND %s)
            INSERT INTO running_node SELECT $1, $2, $3, now() WHERE %2$s
            ON CONFLICT (id) DO UPDATE SET timeline = $2, synchronous = $3, seen_at = now()""".formatted(LONG_GONE, ON_TIMELINE);

    private static final String COUNT = """
            SELECT count(*) FILTER (WHERE timeline = $1), count(*) FILTER (WHERE timeline <> $1),
                   coalesce(bool_and(synchronous), false),
                   (SELECT extract(epoch FROM now() - noticed_at)::int8 FROM lineage)
            FROM running_node""";

    /** What the nodes' answers show about a new timeline. */
    enum Result {
        WHOLE,
        UNDECIDED,
        UNPROVEN
    }

    private final String node = UUID.randomUUID().toString();

    private Mono<Long> lastAttendance = Mono.just(0L);
    private boolean left;

    synchronized Mono<Long> attend(Statements database, Lineage lineage) {
        if (!left) {
            lastAttendance = database.execute(ATTEND, node, lineage.server().timeline(), lineage.synchronous())
                    .cache();
        }
        return lastAttendance;
    }

    /** It waits for an attendance that is under way, which the server could otherwise run afterwards. */
    synchronized Mono<Long> leave(Statements database, String timeline) {
        left = true;
        return lastAttendance
                .onErrorComplete()
                .then(database.execute(
                        "DELETE FROM running_node WHERE (id = $1 OR %s) AND %s".formatted(LONG_GONE, ON_TIMELINE),
                        node,
                        timeline));
    }

    /** Says that this node misses nothing, which counts only if it was on the roll, and then counts the answers. */
    Mono<Result> answer(Statements database, String timeline) {
        return database.execute("UPDATE running_node SET timeline = $2, seen_at = now() WHERE id = $1", node, timeline)
                .then(database.execute("UPDATE lineage SET noticed_at = now() WHERE noticed_at IS NULL"))
                .then(database.first(
                        COUNT,
                        Cells.reading(cells ->
                                judge(cells.int8(), cells.int8(), cells.bool(), Duration.ofSeconds(cells.int8()))),
                        timeline));
    }

    /** With nobody to answer, a promotion cannot be told from a recovery to an earlier time. */
    static Result judge(long answered, long silent, boolean synchronous, Duration waited) {
        boolean standbyHasTheRest = synchronous && waited.compareTo(PATIENCE_IF_SYNCHRONOUS) >= 0;
        if (answered > 0 && (silent == 0 || standbyHasTheRest)) {
            return Result.WHOLE;
        }
        return silent > 0 && waited.compareTo(PATIENCE) < 0 ? Result.UNDECIDED : Result.UNPROVEN;
    }
}
