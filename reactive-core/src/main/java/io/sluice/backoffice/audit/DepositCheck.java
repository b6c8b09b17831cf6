package io.sluice.backoffice.audit;

/** A deposit that Sluice matched has the one line that it names, and a notice that was used has a deposit of its own. */
final class DepositCheck {
    /** Its voucher is sealed, and names the line. A line that waits has only just been booked. */
    private static final String LINES = """
        WITH matched AS (
            SELECT id, channel, amount, progress, (details::json #>> '{matched,line_id}')::bigint AS line_id
            FROM scoped.procedure WHERE biz_type = 'cash_deposit' AND details LIKE '%"matched":{%')
        SELECT format('Procedure %s was matched to line %s, %s', matched.id, line_id, fault)
        FROM matched LEFT JOIN LATERAL (
                SELECT id, procedure_id, amount FROM statement_line WHERE id = line_id AND (by_hand OR procedure_id IS NULL)
                UNION ALL SELECT id, procedure_id, amount FROM retracted_line WHERE id = line_id OFFSET 0) lines ON true
            LEFT JOIN procedure_key own ON key = 'line-' || line_id AND scope = 'line:' || channel, LATERAL (
            SELECT CASE
                WHEN own.procedure_id IS DISTINCT FROM matched.id THEN 'and nothing keeps that line from being booked again'
                WHEN lines.id IS NULL THEN 'which no statement has shown'
                WHEN lines.procedure_id <> matched.id THEN 'which Procedure ' || lines.procedure_id || ' has now'
                WHEN lines.amount <> matched.amount THEN 'which has another amount'
                WHEN progress NOT LIKE '%"rests_on_line":true%' THEN 'and its progress does not say so' END AS fault) found
        WHERE fault IS NOT NULL""";

    private static final String NOTICES = """
        WITH used AS (
            SELECT substr(id, length(kind) + 2) AS id, account_id, (body::json ->> 'procedure_id')::bigint AS deposit
            FROM scoped.document WHERE kind = 'deposit_notice' AND body LIKE '%"MATCHED"%')
        SELECT format('Deposit notice %s is matched to Procedure %s, %s', id, deposit,
                      CASE WHEN own THEN 'which has another notice too' ELSE 'which is no deposit of its account' END)
        FROM (SELECT used.*, procedure.id IS NULL AS absent,
                     (SELECT count(*) FROM document WHERE kind = 'deposit_notice' AND body::json ->> 'procedure_id' = deposit::text
                          AND body LIKE '%"MATCHED"%') AS notices,
                     coalesce(biz_type = 'cash_deposit' AND procedure.account_id = used.account_id, false) AS own
              FROM used LEFT JOIN procedure ON procedure.id = deposit) checked
        WHERE notices > 1 OR NOT own AND NOT (absent AND deposit IS NOT NULL AND ARCHIVED)""";

    private DepositCheck() {}

    static void run(Snapshot snapshot, Findings findings) {
        snapshot.each(LINES, cells -> findings.add(cells.text()));
        snapshot.each(
                NOTICES.replace("ARCHIVED", snapshot.archived(Part.PROCEDURES, "deposit")),
                cells -> findings.add(cells.text()));
    }
}
