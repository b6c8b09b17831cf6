package io.sluice.storage.archive;

import io.sluice.decision.Rejection;
import io.sluice.keys.Secret;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Statements;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeoutException;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Scheduler;
import reactor.core.scheduler.Schedulers;

/**
 * Puts archived Procedures back into the database, exactly as they were, for whoever needs them. So nothing else has to
 * know of archives: a repeat, a refund or a bank's late word is decided on the same rows as ever.
 */
public record Recall(Database database, Secret auditKey) {
    private static final Duration PATIENCE = Duration.ofSeconds(8);

    /** A folder that hangs holds up these threads, and no payment. */
    private static final Scheduler READERS = Schedulers.newBoundedElastic(2, 1000, "sluice-recall", 60, true);

    private static final String ARCHIVED = """
            SELECT id FROM (%s) wanted (id)
            WHERE CASE WHEN EXISTS (SELECT FROM procedure WHERE procedure.id = wanted.id) THEN false
                       ELSE archive_of(id) IS NOT NULL END""";

    /** Whoever inserts the Procedure's row inserts the rest. A copy that a later archive has replaced is left out. */
    private static final String CLAIM = """
            INSERT INTO procedure SELECT * FROM json_populate_recordset(NULL::procedure, ?::json)
            WHERE archive_of(id) = ? ORDER BY id ON CONFLICT DO NOTHING RETURNING id""";

    /** Some of the postings have never left. */
    private static final String INSERT =
            "INSERT INTO %1$s SELECT * FROM json_populate_recordset(NULL::%1$s, ?::json) ON CONFLICT DO NOTHING";

    /** A batch has asked for Procedures that are archived. It must not be decided as if they did not exist. */
    public static final class Needed extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient List<Long> ids;

        Needed(List<Long> ids) {
            super("Procedures " + ids + " are archived", null, false, false);
            this.ids = ids;
        }

        public List<Long> ids() {
            return ids;
        }
    }

    /** For ids that a batch has found no row for. Fails with {@link Needed} if an archive has any of them. */
    public static Mono<Void> noneNeeded(Statements session, Collection<Long> absent) {
        return absent.isEmpty()
                ? Mono.empty()
                : session.query(
                                "SELECT id FROM unnest($1::int8[]) id WHERE archive_of(id) IS NOT NULL",
                                Cells.reading(Cells::int8),
                                ColumnArray.int8(absent, id -> id))
                        .flatMap(ids -> ids.isEmpty() ? Mono.empty() : Mono.error(new Needed(ids)));
    }

    /** Trying again will do. */
    public static Rejection busy() {
        return Rejection.unavailable("The archive did not answer in time.");
    }

    /** Whether a request was refused because a file cannot be read, which trying again will not mend. */
    public static boolean failedOnFile(Throwable failure) {
        return failure instanceof Rejection && failure.getCause() instanceof Block.Unreadable;
    }

    /** Completes once those of these Procedures that were archived are in the database. */
    public Mono<Void> procedures(Collection<Long> ids) {
        return recall("SELECT unnest($1::int8[])", ColumnArray.int8(ids, id -> id));
    }

    /** The same for those that have a key or a bank's reference, and for the one with an id. */
    public Mono<Void> known(String key, long id) {
        return recall("SELECT procedure_id FROM procedure_key WHERE key = $1 UNION SELECT $2::int8", key, id);
    }

    /** The same within a transaction, for the ids that a query gives. It blocks, and returns how many it put back. */
    public static long into(BulkSession session, Secret auditKey, String idQuery, Object... values) {
        long recalled = 0;
        for (Block.Part part : Block.latest(session, ARCHIVED.formatted(idQuery), values)) {
            Set<Long> wanted = Set.copyOf(session.list(Block.EACH_ID, Cells::int8, part.ids()));
            List<ProcedureRows> copies = among(open(session, auditKey, part.block()), wanted);
            List<ProcedureRows> claimed = among(copies, claim(session, copies, part.block()));
            ProcedureRows.TABLES.stream()
                    .filter(table -> !table.equals(ProcedureRows.PROCEDURE))
                    .forEach(table -> session.execute(INSERT.formatted(table), ProcedureRows.asJson(claimed, table)));
            recalled += claimed.size();
        }
        return recalled;
    }

    /** A reconciliation may be putting the same Procedure back, or a node may just have done so behind its snapshot. */
    private static Set<Long> claim(BulkSession session, List<ProcedureRows> copies, Block block) {
        try {
            return Set.copyOf(session.list(
                    CLAIM, Cells::int8, ProcedureRows.asJson(copies, ProcedureRows.PROCEDURE), block.archive()));
        } catch (IllegalStateException failure) {
            if (failure.getCause() instanceof SQLException sql
                    && String.valueOf(sql.getSQLState()).matches("55P03|40.*")) {
                throw busy();
            }
            throw failure;
        }
    }

    private Mono<Void> recall(String idQuery, Object... values) {
        return database.readers()
                .query(ARCHIVED.formatted(idQuery), Cells.reading(Cells::int8), values)
                .filter(ids -> !ids.isEmpty())
                .flatMap(ids -> Mono.fromRunnable(() -> commit(ids))
                        .subscribeOn(READERS)
                        .timeout(PATIENCE)
                        .onErrorMap(
                                failure -> failure instanceof TimeoutException
                                        || failure instanceof RejectedExecutionException,
                                failure -> busy()))
                .then();
    }

    private void commit(List<Long> ids) {
        try (var session = new BulkSession(database.address())) {
            session.execute("BEGIN; SET LOCAL lock_timeout = '2s'");
            into(session, auditKey, "SELECT unnest(?)", (Object)
                    ids.stream().mapToLong(Long::longValue).toArray());
            session.execute("COMMIT");
        }
    }

    private static List<ProcedureRows> open(BulkSession session, Secret auditKey, Block block) {
        Path folder = Archive.folder(session).orElseThrow();
        try {
            return block.open(folder, auditKey);
        } catch (Block.Unreadable fault) {
            throw Rejection.unavailable(
                    "This needs a Procedure in archive " + block.name() + ", whose file cannot be read.", fault);
        }
    }

    private static List<ProcedureRows> among(List<ProcedureRows> procedures, Set<Long> ids) {
        return procedures.stream().filter(one -> ids.contains(one.id())).toList();
    }
}
