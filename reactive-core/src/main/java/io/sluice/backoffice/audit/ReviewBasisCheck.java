package io.sluice.backoffice.audit;

/** What the rules go by when they decide whether money needs a review, held to the Procedures and reviews that it comes from. */
final class ReviewBasisCheck {
    /** Totals older than yesterday are dropped as they are written, so the newest Procedure says which must be there. */
    private static final String PARTS = """
            WITH oldest AS (
                SELECT to_char(max(updated_at) AT TIME ZONE INTERVAL '8 hours' - interval '1 day', 'YYYYMMDD')::int AS date FROM scoped.procedure),
            parts AS (
                SELECT id, user_id, CASE WHEN biz_type = 'cash_deposit'
                        OR biz_type IN ('allocate', 'adjustment') AND details::jsonb #>> '{from,account_id}' IS NULL
                    THEN 'in'
                    WHEN biz_type = 'transfer' AND details::jsonb #>> '{to,book}' = 'fees' THEN 'fees'
                    ELSE 'out' END AS direction, ccy, transaction_date AS date,
                       coalesce((progress::json ->> 'counted')::bigint, amount) AS amount
                FROM scoped.procedure WHERE progress LIKE '%"day_total"%'
                UNION ALL
                SELECT id, one #>> '{weight,user_id}', CASE one ->> 'fees' WHEN 'true' THEN 'fees' ELSE 'out' END,
                       one #>> '{amount,ccy}', replace(one ->> 'date', '-', '')::int,
                       (one #>> '{amount,minor_units}')::bigint
                FROM scoped.procedure, json_array_elements(progress::json -> 'passed') one WHERE biz_type = 'journal')
            """;

    /** The Procedures that the next check needs for this. */
    static final String STILL_COUNTED = PARTS + "SELECT id FROM parts WHERE date >= (SELECT date FROM oldest)";

    private static final String DAY_TOTALS = PARTS + """
            , counted AS (
                SELECT user_id, concat_ws(':', direction, ccy, date) AS day, sum(amount) AS amount
                FROM parts WHERE date >= (SELECT date FROM oldest) GROUP BY 1, 2),
            stored AS (
                SELECT user_id, split_part(total, '=', 1) AS day, split_part(total, '=', 2) AS amount
                FROM account, unnest(string_to_array(day_totals, ' ')) total
                WHERE id = first_id AND total NOT LIKE 'spent:%' AND split_part(total, ':', 3) >= (SELECT date FROM oldest)::text)
            SELECT user_id, day, coalesce(stored.amount, '0'), coalesce(counted.amount, 0)::text
            FROM stored FULL JOIN counted USING (user_id, day) WHERE stored.amount IS DISTINCT FROM counted.amount::text""";

    private static final String FIRST_ACCOUNTS = """
            SELECT id, first_id FROM account WHERE NOT EXISTS (
                SELECT FROM account first WHERE first.id = account.first_id AND first.first_id = first.id AND first.user_id = account.user_id)""";

    /**
     * Each tier and reason that a Procedure holds as approved, and that no approved review of it has. Those that have ended
     * count too, since such an edit lets one end within moments.
     */
    private static final String APPROVALS = """
            WITH claimant AS (SELECT id, progress::jsonb FROM scoped.procedure WHERE progress LIKE '%"approved%')
            SELECT id, claim FROM claimant,
                jsonb_array_elements_text(coalesce(progress -> 'approved', '[]') || jsonb_build_array(progress -> 'approved_tier')) claim
            WHERE claim IS NOT NULL AND NOT EXISTS (
                SELECT FROM review WHERE procedure_id = claimant.id AND kind = 'procedure' AND state = 'APPROVED'
                    AND (body::jsonb #>> '{brief,tier}' = claim OR body::jsonb #> '{brief,concerns}' @> to_jsonb(claim)))""";

    private static final String STARTERS = """
            SELECT id, operator FROM scoped.procedure JOIN scoped.flow ON procedure_id = id
            WHERE biz_type = 'cash_withdraw' AND from_state = 'pending/deduct_done' AND to_state = 'pending/transfer_manual'
              AND NOT coalesce(progress::jsonb -> 'started_by', '[]') @> to_jsonb(operator)""";

    private ReviewBasisCheck() {}

    static void run(Snapshot snapshot, Findings findings) {
        snapshot.each(
                DAY_TOTALS,
                cells -> findings.add("User %s: day_totals has %s=%s, and their Procedures come to %s"
                        .formatted(cells.text(), cells.text(), cells.text(), cells.text())));
        snapshot.each(
                FIRST_ACCOUNTS,
                cells -> findings.add("Account %d: first_id is %d, which is not its user's first account"
                        .formatted(cells.int8(), cells.int8())));
        snapshot.each(
                APPROVALS,
                cells -> findings.add("Procedure %d: its progress holds %s as approved, and no review has approved that"
                        .formatted(cells.int8(), cells.text())));
        snapshot.each(
                STARTERS,
                cells -> findings.add("Procedure %d: its progress does not say that %s started paying it by hand"
                        .formatted(cells.int8(), cells.text())));
    }
}
