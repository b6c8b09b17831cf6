package io.sluice.backoffice.audit;

import io.sluice.backoffice.books.DayTurnover;
import java.util.UUID;

/**
 * What all postings come to: a checkpoint's sums, and the postings since. The checks compare these, and the next
 * checkpoint keeps them.
 *
 * @param base the condition for that checkpoint's rows
 * @param postings for a FROM clause
 */
record Sums(String base, String postings) {
    /** Each authorisation that has a period, and what it says has been used since that began. */
    static final String AUTHORISATIONS = """
            SELECT substr(id, length(kind) + 2) AS authorisation_id, (body::json ->> 'used')::numeric AS used,
                   (body::json ->> 'used_since')::date AS since
            FROM document WHERE kind = 'authorisation' AND body::json #>> '{grant,period}' <> 'DEBIT'""";

    static Sums of(Snapshot snapshot) {
        return new Sums(snapshot.inBase(), snapshot.laterPostings());
    }

    String balances() {
        return """
                SELECT account_id, ccy, sum(available) AS available, sum(frozen) AS frozen, sum(in_transit) AS in_transit FROM (
                    SELECT account_id, ccy, available, frozen, in_transit FROM checkpoint_balance WHERE %s
                    UNION ALL
                    SELECT account_id, ccy,
                           sum(amount * ((to_book = 'available')::int - (from_book = 'available')::int)),
                           sum(amount * ((to_book = 'frozen')::int - (from_book = 'frozen')::int)),
                           sum(amount * ((to_book = 'in_transit')::int - (from_book = 'in_transit')::int))
                    FROM %s WHERE account_id <> 0 GROUP BY 1, 2) parts
                GROUP BY 1, 2""".formatted(base, postings);
    }

    String turnover() {
        return """
                SELECT day, ccy, from_book, to_book, sum(amount) AS amount FROM (
                    SELECT day, ccy, from_book, to_book, amount FROM checkpoint_turnover WHERE %s UNION ALL %s) parts
                GROUP BY 1, 2, 3, 4""".formatted(base, DayTurnover.byDay(postings));
    }

    /** What has left an account under each authorisation since its period began. */
    String debits() {
        return """
                SELECT authorisation_id, since AS day, sum(amount) AS amount FROM (%s) given JOIN (
                    SELECT authorisation_id, day, amount FROM checkpoint_debit WHERE %s
                    UNION ALL
                    SELECT details::json ->> 'authorisation_id', (procedure.created_at AT TIME ZONE INTERVAL '8 hours')::date,
                           posting.amount * ((from_book = 'available')::int - (to_book = 'available')::int)
                    FROM scoped.procedure JOIN %s ON procedure_id = procedure.id AND posting.account_id = procedure.account_id
                    WHERE biz_type = 'transfer' AND details LIKE '%%"authorisation_id"%%') parts USING (authorisation_id)
                WHERE day >= since GROUP BY 1, 2""".formatted(AUTHORISATIONS, base, postings);
    }

    void addTo(Snapshot snapshot, UUID checkpoint) {
        CheckpointTable.add(snapshot, checkpoint, "checkpoint_balance", balances());
        CheckpointTable.add(snapshot, checkpoint, "checkpoint_turnover", turnover());
        CheckpointTable.add(snapshot, checkpoint, "checkpoint_debit", debits());
    }
}
