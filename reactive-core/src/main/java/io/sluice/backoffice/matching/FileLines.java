package io.sluice.backoffice.matching;

import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.time.LocalDate;

/** Where to find the stored lines that one file showed. */
record FileLines(long reconciliation, String channel, LocalDate earliest, LocalDate latest) {
    /** Makes them the view {@code shown}, for the rest of the session. A view takes no parameters. */
    void show(BulkSession session) {
        session.execute(session.one("""
                SELECT format('CREATE TEMP VIEW shown AS SELECT *, reconciliation_id = %1$s AS first_shown FROM statement_line'
                    ' WHERE channel = %2$L AND day BETWEEN %3$L AND %4$L AND (reconciliation_id = %1$s OR %1$s = ANY(also_in))',
                    ?::bigint, ?::text, ?::date, ?::date)""", Cells::text, reconciliation, channel, earliest, latest));
    }
}
