package io.sluice.backoffice.matching;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cash.incoming.ApproveCredits;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.util.Set;

/** Keeps one review for each uploaded file that would credit somebody, for as long as it has credits left. */
record UploadApprovals(BulkSession session, Engine engine, String channel) {
    private static final String CREDITS = """
        FROM statement_line WHERE procedure_id IS NULL AND amount > 0 AND %s = ANY(reconciliation_id || also_in)""";

    private static final String MOOT = """
        SELECT upload.id FROM review JOIN reconciliation upload ON upload.id = CASE kind WHEN ? THEN (subject::json ->> 'reconciliation')::bigint END
        WHERE review.state IN ('PENDING', 'ASSIGNED', 'ESCALATED') AND channel = ? AND NOT EXISTS (SELECT %s)""".formatted(CREDITS.formatted("upload.id"));

    void follow(Set<Long> unapproved) {
        for (long upload : unapproved) {
            engine.submit(new ApproveCredits.Ask(
                            upload,
                            channel,
                            session.one("SELECT operator FROM reconciliation WHERE id = ?", Cells::text, upload),
                            session.list(
                                    "SELECT amount, ccy " + CREDITS.formatted("?"),
                                    cells -> new Money(cells.int8(), Currency.of(cells.text())),
                                    upload)))
                    .block();
        }
        session.list(MOOT, Cells::int8, ApproveCredits.KIND, channel)
                .forEach(upload ->
                        engine.submit(new ApproveCredits.Withdraw(upload)).block());
    }
}
