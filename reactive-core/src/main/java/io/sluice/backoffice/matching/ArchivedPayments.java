package io.sluice.backoffice.matching;

import io.sluice.keys.Secret;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.storage.archive.ArchivedTime;
import io.sluice.storage.archive.Recall;
import io.sluice.storage.sql.BulkSession;
import java.time.LocalDate;

/** Keeps a statement from being held against books that lack what it shows. */
final class ArchivedPayments {
    /** Every way in which {@link Intake} finds a staged line's Procedure. */
    private static final String NAMED = """
            WITH strange AS (
                SELECT * FROM incoming line WHERE NOT EXISTS (
                    SELECT FROM procedure WHERE id = our_id AND bank_ref_id = our_reference AND channel = line.channel))
            SELECT our_id FROM strange WHERE our_id <> 0
            UNION SELECT procedure_id FROM strange, LATERAL (
                SELECT procedure_id FROM procedure_key
                WHERE key IN (reference, bank_reference, entry_reference)
                  AND split_part(scope, ':', 1) IN ('deposit', 'asked', 'paid') OFFSET 0) keyed""";

    private ArchivedPayments() {}

    /** For a file whose lines are staged: refuses one of archived days, and puts back the Procedures that its lines name. */
    static void prepareFor(BulkSession session, Reconciliation.Request request, Secret auditKey) {
        if (ArchivedTime.read(session).away().isEmpty()) {
            return;
        }
        session.each(
                "SELECT least(min(day), ?), greatest(max(day), ?) FROM incoming",
                cells -> mustBeLive(session, cells.value(LocalDate.class), cells.value(LocalDate.class)),
                request.firstDay(),
                request.lastDay());
        Recall.into(session, auditKey, NAMED);
    }

    /** A line is also compared with the payments of the days around its own. */
    static void mustBeLive(BulkSession session, LocalDate first, LocalDate last) {
        ArchivedTime.read(session)
                .mustSpareDays(first.minusDays(LineKeys.NEAR_DAYS), last.plusDays(LineKeys.NEAR_DAYS));
    }
}
