package io.sluice.backoffice.archive;

import io.sluice.backoffice.audit.Verifier;
import io.sluice.keys.Secret;
import io.sluice.storage.archive.Archive;
import io.sluice.storage.archive.Block;
import io.sluice.storage.archive.CarriedPostings;
import io.sluice.storage.archive.ProcedureRows;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.Loader;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Takes the {@link Finished} Procedures out of the database, one block in each transaction. It reads the block from the
 * disk first, and commits only if every row that it has deleted is in it.
 */
record Removal(BulkSession session, Secret auditKey, Path folder, Verifier.Meter meter) {
    /** Each waits a fifth of a second or more, so this outlasts a reconciliation of some minutes. */
    private static final int TRIES = 3000;

    /** A reconciliation works on a snapshot, in which a Procedure that leaves meanwhile would still be there. */
    private static final String OUTWAIT_RECONCILIATIONS = """
            SELECT pg_advisory_xact_lock(hashtext('reconcile'), hashtext(channel))
            FROM (SELECT DISTINCT channel FROM procedure WHERE id = ANY(?) AND channel IS NOT NULL ORDER BY 1) channels""";

    /**
     * Every batch holds the settings' lock, shared. Holding it alone for the commit means that none has read a Procedure,
     * and then finds its postings gone.
     */
    private static final String OUTWAIT_BATCHES = "SELECT pg_advisory_xact_lock(" + Loader.SETTINGS_LOCK + ")";

    private static final String DELETE = "DELETE FROM %1$s stored WHERE %2$s = ANY(?) RETURNING to_json(stored)::text";

    /** Postings have no index by Procedure, so the block gives their keys. */
    private static final String DELETE_POSTINGS = """
            DELETE FROM posting stored USING (
                SELECT account_id, batch_id, ordinal FROM json_populate_recordset(NULL::posting, ?::json) filed
                WHERE NOT EXISTS (SELECT FROM carried
                    WHERE (account_id, batch_id, ordinal) = (filed.account_id, filed.batch_id, filed.ordinal))) leaving
            WHERE (stored.account_id, stored.batch_id, stored.ordinal) = (leaving.account_id, leaving.batch_id, leaving.ordinal)
            RETURNING to_json(stored)::text""";

    /** Returns how many Procedures have left. */
    long run() {
        List<Archive> archives = Archive.all(session);
        if (archives.isEmpty()) {
            return 0;
        }
        String finished = Finished.query(session, archives.get(archives.size() - 1));
        List<Block.Part> parts = Block.latest(session, finished);
        if (!parts.isEmpty()) {
            listCarried(archives);
        }
        long removed = 0;
        for (int done = 0; done < parts.size(); done++) {
            Block.Part part = parts.get(done);
            Set<Long> wanted = Set.copyOf(session.list(Block.EACH_ID, Cells::int8, part.ids()));
            List<ProcedureRows> copies = part.block().open(folder, auditKey).stream()
                    .filter(one -> wanted.contains(one.id()) && Finished.holdsNothing(one))
                    .toList();
            removed += removeWhenFree(copies, finished);
            meter.at("Removing", done + 1L, parts.size());
        }
        return removed;
    }

    private void listCarried(List<Archive> archives) {
        session.execute("""
                DROP TABLE IF EXISTS pg_temp.carried;
                CREATE TEMP TABLE carried (account_id bigint, batch_id bigint, ordinal integer)""");
        long afterBatch = 0;
        for (Archive archive : archives) {
            session.execute(
                    "INSERT INTO carried SELECT account_id, batch_id, ordinal FROM (" + CarriedPostings.OF_PERIOD
                            + ") own",
                    afterBatch,
                    archive.batchId());
            afterBatch = archive.batchId();
        }
        session.execute("CREATE INDEX ON carried (account_id, batch_id, ordinal); ANALYZE carried");
    }

    /** It gives way to everyone, so that no payment waits long behind it. */
    private int removeWhenFree(List<ProcedureRows> copies, String finished) {
        for (int tries = 1; ; tries++) {
            try {
                session.execute("""
                        BEGIN; SET LOCAL lock_timeout = '200ms'; SET LOCAL idle_in_transaction_session_timeout = '4s';
                        SET LOCAL sluice.archiving = on; SET LOCAL enable_seqscan = off""");
                int removed = remove(copies, finished);
                session.execute(OUTWAIT_BATCHES + "; COMMIT");
                return removed;
            } catch (IllegalStateException failure) {
                session.execute("ROLLBACK");
                if (tries == TRIES || !lockTimedOut(failure)) {
                    throw failure;
                }
            }
        }
    }

    static boolean lockTimedOut(IllegalStateException failure) {
        return failure.getCause() instanceof SQLException sql && "55P03".equals(sql.getSQLState());
    }

    private int remove(List<ProcedureRows> copies, String finished) {
        session.execute(OUTWAIT_RECONCILIATIONS, (Object) ids(copies));
        // One that has been written since its copy was made stays, and the next file takes a new copy.
        Set<Map<String, Object>> unchanged = Set.copyOf(session.list(
                "SELECT to_json(procedure)::text FROM procedure WHERE id = ANY(ARRAY(%s AND id = ANY(?))) FOR UPDATE"
                        .replace("%s", finished),
                Removal::row,
                (Object) ids(copies)));
        List<ProcedureRows> leaving = copies.stream()
                .filter(one -> unchanged.contains(one.procedure()))
                .toList();
        for (String table : ProcedureRows.TABLES) {
            List<Map<String, Object>> deleted = new ArrayList<>(
                    table.equals(ProcedureRows.POSTING)
                            ? session.list(DELETE_POSTINGS, Removal::row, ProcedureRows.asJson(leaving, table))
                            : session.list(
                                    DELETE.formatted(table, ProcedureRows.idColumn(table)), Removal::row, (Object)
                                            ids(leaving)));
            deleted.removeAll(
                    leaving.stream().flatMap(one -> one.in(table).stream()).collect(Collectors.toSet()));
            if (!deleted.isEmpty()) {
                throw new IllegalStateException(
                        "Procedure %d has a row in %s that is not as its archive has it, so it stays. Run `sluice verify`."
                                .formatted(ProcedureRows.number(deleted.get(0), ProcedureRows.idColumn(table)), table));
            }
        }
        return leaving.size();
    }

    private static Map<String, Object> row(Cells cells) {
        return ProcedureRows.row(cells.text());
    }

    private static long[] ids(List<ProcedureRows> procedures) {
        return procedures.stream().mapToLong(ProcedureRows::id).toArray();
    }
}
