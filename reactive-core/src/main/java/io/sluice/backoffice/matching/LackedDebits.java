package io.sluice.backoffice.matching;

import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;

/** Finds the payments that another person's upload showed and a new file lacks, since that upload may have been forged. */
final class LackedDebits {
    private static final String OTHERS_UPLOADS = """
            SELECT id FROM reconciliation
            WHERE channel = ? AND state = 'done' AND NOT trusted AND operator <> ? AND latest >= ? AND earliest <= ?""";

    private static final String LACKED = """
            INSERT INTO exposure_due SELECT DISTINCT procedure_id, 0, channel FROM statement_line
            WHERE channel = ? AND day IN (SELECT day FROM statement_day WHERE reconciliation_id = ?) AND day BETWEEN ? AND ?
              AND reconciliation_id = ANY(?) AND ? <> ALL(coalesce(also_in, '{}'))
              AND amount < 0 AND procedure_id IS NOT NULL AND NOT by_hand
            ON CONFLICT DO NOTHING""";

    private LackedDebits() {}

    /** Has their exposures worked out again, once the file's lines and days are stored. */
    static void reassess(BulkSession session, FileLines file, String uploader) {
        long[] uploads =
                session
                        .list(OTHERS_UPLOADS, Cells::int8, file.channel(), uploader, file.earliest(), file.latest())
                        .stream()
                        .mapToLong(Long::longValue)
                        .toArray();
        if (uploads.length > 0) {
            session.execute(
                    LACKED,
                    file.channel(),
                    file.reconciliation(),
                    file.earliest(),
                    file.latest(),
                    uploads,
                    file.reconciliation());
        }
    }
}
