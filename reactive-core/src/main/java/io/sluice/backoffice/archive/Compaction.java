package io.sluice.backoffice.archive;

import io.sluice.storage.archive.ProcedureRows;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;

/** Gives back the space of removed rows. New rows reuse it in most tables, but none ever go into an old partition. */
final class Compaction {
    /**
     * The partitions that new rows have passed, and that are nearly empty. Readers wait while one is rewritten, which
     * takes as long as copying the rows that are left.
     */
    private static final String REWRITES = """
            SELECT format('CLUSTER %I USING %s', part.name, indexrelid::regclass)
            FROM history_partition part JOIN partitioned ON partitioned.name = parent
                JOIN pg_class ON pg_class.oid = relation JOIN pg_index ON indrelid = pg_class.oid AND indisprimary
            WHERE upper <= pg_sequence_last_value(sequence::regclass)
              AND reltuples <= 500000 AND relpages > 1 AND reltuples < 8 * relpages""";

    private Compaction() {}

    static void run(BulkSession session) {
        session.execute("VACUUM (ANALYZE, TRUNCATE false) " + String.join(", ", ProcedureRows.TABLES));
        // Following the index reads only the pages that still have rows.
        session.execute("SET enable_sort = off; SET lock_timeout = '200ms'");
        for (String rewrite : session.list(REWRITES, Cells::text)) {
            try {
                session.execute(rewrite);
            } catch (IllegalStateException failure) {
                // A long reader has it. The next run tries again.
                if (!Removal.lockTimedOut(failure)) {
                    throw failure;
                }
            }
        }
        session.execute("RESET enable_sort; RESET lock_timeout");
    }
}
