package io.sluice.backoffice.audit;

import io.sluice.backoffice.payouts.MerchantLines;
import io.sluice.storage.sql.Cells;

/** Every merchant's payout equals its lines, and each line up to its schedule's marks is in exactly one payout. */
final class PayoutCheck {
    /** How far each merchant has been paid, as a checkpoint keeps it. */
    static final String MERCHANTS = """
            SELECT account_id, (SELECT coalesce(max(number), 0) FROM document WHERE account_id = schedule.account_id AND kind = 'payout'),
                (body::json ->> 'sales_through')::bigint AS sales_through, (body::json ->> 'refunds_through')::bigint AS refunds_through,
                coalesce((body::json ->> 'disputed')::numeric, 0) AS disputed
            FROM document schedule WHERE kind = 'schedule'""";

    private static final String PAYOUTS = """
            WITH payout AS (
                SELECT account_id, terms, (terms ->> 'withdrawal')::bigint AS withdrawal, terms ->> 'carried_into' IS NULL AS live
                FROM %s, LATERAL (SELECT body::jsonb AS terms) parsed WHERE kind = 'payout' AND %s),
            span AS (
                SELECT account_id, withdrawal, live, part, (terms ->> 'starts_at')::timestamptz AS starts_at,
                       (one ->> 'after')::bigint AS after, (one ->> 'through')::bigint AS through
                FROM payout, unnest(ARRAY['sales', 'refunds']) part, jsonb_array_elements(terms -> part -> 'spans') one)
            """;

    private static final String LINES = PAYOUTS.formatted("scoped.document", "true")
            + """
            , due AS (
                SELECT withdrawal, sum(line.amount) AS amount FROM span, LATERAL (
                    SELECT CASE part WHEN 'sales' THEN 1 ELSE -1 END * posting.amount AS amount FROM %s
                    WHERE posting.account_id = span.account_id AND batch_id > after AND batch_id <= through
                      AND posting.created_at >= starts_at AND CASE part WHEN 'sales' THEN %s ELSE %s END OFFSET 0) line
                GROUP BY withdrawal)
            SELECT format('Payout %%s: its lines come to %%s minor units, and its withdrawal to %%s', withdrawal, due.amount, procedure.amount)
            FROM payout LEFT JOIN due USING (withdrawal) LEFT JOIN procedure ON procedure.id = withdrawal
            WHERE NOT coalesce(coalesce(due.amount, 0) - coalesce((terms ->> 'disputed')::bigint, 0)
                - coalesce((terms ->> 'charges')::bigint, 0) = procedure.amount AND procedure.account_id = payout.account_id, false)
            UNION ALL
            SELECT format('Payout %%s: its lines were settled again, though its withdrawal did not fail', withdrawal)
            FROM payout JOIN procedure ON procedure.id = withdrawal WHERE NOT live AND reason_code IS NULL
                AND NOT EXISTS (SELECT FROM exposure WHERE procedure_id = withdrawal)""".formatted(MerchantLines.JOINED, MerchantLines.SALE, MerchantLines.REFUND);

    /** Reads all of a merchant's payouts. */
    private static final String MARKS = """
            , schedule AS (SELECT account_id, body::jsonb FROM document WHERE kind = 'schedule' AND %s)
            SELECT format('The schedule of account %%s: disputed is %%s minor units, and its payouts have left out %%s', account_id, kept, left_out)
            FROM (SELECT account_id, coalesce((body ->> 'disputed')::numeric, 0) AS kept FROM schedule) schedule
            LEFT JOIN (SELECT account_id, sum((terms ->> 'disputed')::numeric) AS amount FROM payout WHERE live GROUP BY account_id) paid
                USING (account_id), coalesce(amount, 0) left_out
            WHERE kept <> left_out
            UNION ALL
            SELECT format('Account %%s: its %%s are not each in exactly one payout', account_id, part)
            FROM (SELECT account_id, part, (body ->> (part || '_through'))::bigint AS mark
                  FROM schedule, unnest(ARRAY['sales', 'refunds']) part) schedule
            FULL JOIN (SELECT account_id, part, range_agg(int8range(after, through)) AS covered, sum(through - after) AS length
                       FROM span WHERE live GROUP BY account_id, part) spans USING (account_id, part)
            WHERE mark IS DISTINCT FROM coalesce(length, 0) OR covered <> int8multirange(int8range(0, mark))""";

    /**
     * The merchants whose turn it is, and those whose new payouts do not simply lead from the checkpoint's marks to the
     * schedule's, as when one carries a payout that failed.
     */
    private static final String TO_READ_WHOLE = """
            SELECT account_id FROM document WHERE kind = 'schedule' AND %s
            UNION SELECT account_id FROM scoped.document payout WHERE kind = 'payout'
                AND NOT EXISTS (SELECT FROM scoped.document WHERE kind = 'schedule' AND account_id = payout.account_id)
            UNION SELECT account_id FROM (%s) present LEFT JOIN (SELECT * FROM checkpoint_merchant WHERE %s) sealed USING (account_id)
            WHERE sealed.last_payout IS NULL OR (%s
                SELECT (SELECT coalesce(bool_and(live), true)
                            AND sealed.disputed + coalesce(sum((terms ->> 'disputed')::numeric), 0) = present.disputed FROM payout)
                    AND bool_and(coalesce((
                        SELECT coalesce(sum(through - after), 0) = mark - was
                            AND coalesce(range_agg(int8range(after, through)), '{}') = int8multirange(int8range(was, greatest(was, mark)))
                        FROM span WHERE span.part = marks.part), false))
                FROM (VALUES ('sales', sealed.sales_through, present.sales_through),
                             ('refunds', sealed.refunds_through, present.refunds_through)) marks (part, was, mark)) IS NOT TRUE""";

    private PayoutCheck() {}

    static void run(Snapshot snapshot, Findings findings) {
        snapshot.each(LINES, cells -> findings.add(cells.text()));
        String merchants = merchants(snapshot);
        snapshot.each(
                PAYOUTS.formatted("document", merchants) + MARKS.formatted(merchants),
                cells -> findings.add(cells.text()));
    }

    private static String merchants(Snapshot snapshot) {
        Slice slice = snapshot.slice();
        if (slice == null) {
            return "true";
        }
        String newPayouts =
                PAYOUTS.formatted("document", "account_id = present.account_id AND number > sealed.last_payout");
        String sql = TO_READ_WHOLE.formatted(
                slice.holds(Part.MERCHANTS), MERCHANTS, snapshot.inLastCheckpoint(), newPayouts);
        return "account_id = ANY(ARRAY" + snapshot.list(sql, Cells::int8) + "::bigint[])";
    }
}
