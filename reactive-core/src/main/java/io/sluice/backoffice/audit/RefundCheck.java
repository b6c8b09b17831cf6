package io.sluice.backoffice.audit;

/** Refunds never add up to more than what they refund: in all, or for any one who was paid. */
final class RefundCheck {
    private static final String REFUNDS = """
            WITH refund AS (
                SELECT id, amount, reason_code IS NULL AS stands, (details::json ->> 'original')::bigint AS original
                FROM scoped.procedure WHERE biz_type = 'refund')""";

    private static final String IN_ALL = REFUNDS + """
            SELECT original, sum(refund.amount)::text FROM refund LEFT JOIN scoped.procedure ON procedure.id = original
            WHERE stands GROUP BY original
            HAVING NOT coalesce(sum(refund.amount) <= min(procedure.amount + coalesce((progress::json ->> 'increased')::numeric, 0)) AND bool_and(biz_type IN ('transfer', 'split')), false)""";

    /** Whoever gained from the original has not lost by it once its refunds are counted. Nor has its payer gained. */
    private static final String EACH = REFUNDS + """
            , family AS (SELECT id, original FROM refund UNION SELECT original, original FROM refund)
            SELECT original, party FROM (
                SELECT original, id, CASE WHEN book IN ('available', 'frozen') THEN 'account ' || account_id ELSE book END AS party, change
                FROM family JOIN scoped.posting ON procedure_id = id, LATERAL (VALUES (from_book, -amount), (to_book, amount)) side (book, change)) legs
            GROUP BY original, party
            HAVING sum(change) <> 0 AND sign(sum(change)) <> sign(coalesce(sum(change) FILTER (WHERE id = original), 0))""";

    /** The rules go by a tally in the original's progress, and not by its refunds. */
    private static final String CLAIMED = REFUNDS + """
            , standing AS (SELECT original AS id, sum(amount) AS amount FROM refund WHERE stands GROUP BY original),
            tally AS (SELECT id, (progress::json #>> '{refunds,claimed}')::numeric AS claimed FROM scoped.procedure WHERE progress LIKE '%"claimed"%')
            SELECT id, coalesce(claimed, 0)::text, coalesce(amount, 0)::text FROM tally FULL JOIN standing USING (id)
            WHERE coalesce(claimed, 0) <> coalesce(amount, 0)""";

    /** What was captured of a hold is what can be refunded: its amount and increases, less what was released. */
    private static final String CAPTURED = """
            SELECT id, captured::text, (amount - released)::text FROM (
                SELECT id, amount + coalesce((progress::json ->> 'increased')::numeric, 0) AS amount,
                    coalesce((progress::json ->> 'captured')::numeric, amount) AS captured, coalesce(released, 0) AS released
                FROM scoped.procedure LEFT JOIN (
                    SELECT procedure_id, sum(amount) AS released FROM scoped.posting
                    WHERE from_book = 'frozen' AND to_book = 'available' GROUP BY 1) releases ON procedure_id = id
                WHERE biz_type = 'transfer' AND state = 'end_ok/transfer_done'
                    AND (details LIKE '%"hold":true%' OR progress LIKE '%"captured"%')) hold
            WHERE captured <> amount - released""";

    private RefundCheck() {}

    static void run(Snapshot snapshot, Findings findings) {
        snapshot.each(
                IN_ALL,
                cells -> findings.add("Procedure %d has refunds of %s minor units, which is more than it can refund"
                        .formatted(cells.int8(), cells.text())));
        snapshot.each(
                CLAIMED,
                cells -> findings.add(
                        "Procedure %d: its progress has %s minor units as refunded, and its refunds come to %s"
                                .formatted(cells.int8(), cells.text(), cells.text())));
        snapshot.each(
                CAPTURED,
                cells -> findings.add(
                        "Procedure %d: its progress has %s minor units as captured, and its postings come to %s"
                                .formatted(cells.int8(), cells.text(), cells.text())));
        snapshot.each(
                EACH,
                cells -> findings.add("Procedure %d: its refunds have moved more for %s than it did"
                        .formatted(cells.int8(), cells.text())));
    }
}
