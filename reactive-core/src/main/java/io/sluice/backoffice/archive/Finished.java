package io.sluice.backoffice.archive;

import io.sluice.rules.exposure.LineKeys;
import io.sluice.storage.archive.Archive;
import io.sluice.storage.archive.ProcedureRows;
import io.sluice.storage.sql.BulkSession;
import java.util.List;
import java.util.Map;

/**
 * Says which Procedures may leave the database. Whatever names one by its id or a key gets it back by itself. So those
 * stay that something could look for in another way: by a sum, by their amount, or by their state.
 */
final class Finished {
    /** Those that another record's JSON names: what was refunded, the two deposits of one credit, and filed payments. */
    private static final String NAMED = """
            DROP TABLE IF EXISTS pg_temp.named;
            CREATE TEMP TABLE named AS
            SELECT (details::json ->> 'original')::bigint AS id FROM procedure WHERE biz_type = 'refund'
            UNION SELECT unnest(ARRAY[id, (progress::json ->> 'credited_by')::bigint]) FROM procedure
                WHERE biz_type = 'cash_deposit' AND progress LIKE '%"credited_by"%'
            UNION SELECT (payment ->> 'procedure_id')::bigint FROM payment_file, json_array_elements(body::json -> 'payments') payment;
            CREATE INDEX ON named (id);
            ANALYZE named""";

    private static final String CONDITIONS = """
            (biz_type IN ('cash_withdraw', 'cash_deposit', 'transfer', 'journal') OR biz_type = 'split' AND channel IS NULL)
            -- It has ended, and its money is not one that a stray line could be.
            AND state ~ '^end_(ok|cancel|reject)/' AND decided_state(state, progress) = state AND attention IS NULL
            AND coalesce(reason_code, '') NOT IN ('transfer_failed', 'rolled_back', 'bank_took_and_failed')
            -- All of it lies in archived time.
            AND updated_at < '{before}T00:00+08:00' AND transaction_date < replace('{before}', '-', '')::int
            AND NOT EXISTS (SELECT FROM flow_run WHERE procedure_id = procedure.id AND batch_id > {batch})
            AND NOT EXISTS (SELECT FROM statement_line WHERE procedure_id = procedure.id AND day >= '{before}')
            AND CASE WHEN progress LIKE '%"unsettled"%' THEN NOT EXISTS (
                SELECT FROM json_array_elements(progress::json -> 'unsettled') lot WHERE lot ->> 'date' >= '{before}')
                ELSE true END
            -- Nobody and nothing is working on it.
            AND NOT EXISTS (SELECT FROM job WHERE subject = 'procedure:' || procedure.id)
            AND NOT EXISTS (SELECT FROM review WHERE procedure_id = procedure.id
                                                 AND review.state IN ('PENDING', 'ASSIGNED', 'ESCALATED'))
            AND NOT EXISTS (SELECT FROM operations_case WHERE procedure_id = procedure.id)
            AND NOT EXISTS (SELECT FROM exposure WHERE procedure_id = procedure.id)
            AND NOT EXISTS (SELECT FROM exposure_due WHERE procedure_id = procedure.id)
            AND NOT EXISTS (SELECT FROM difference WHERE procedure_id = procedure.id)
            AND NOT EXISTS (SELECT FROM bank_date WHERE procedure_id = procedure.id)
            AND NOT EXISTS (SELECT FROM reconciliation_item WHERE procedure_id = procedure.id AND reconciliation_id IN (
                SELECT max(id) FROM reconciliation WHERE state = 'done' GROUP BY channel))
            -- A line that has no Procedure, or that may be a repeat, is compared with those of its amount.
            AND NOT EXISTS (
                SELECT FROM statement_line line WHERE procedure_id IS NULL AND line.channel = procedure.channel
                  AND line.amount = ANY(ARRAY[procedure.amount, -procedure.amount])
                  AND day BETWEEN created_at::date - {near} AND updated_at::date + {near})
            AND NOT EXISTS (SELECT FROM statement_question question WHERE question.state = 'open'
                AND question.channel = procedure.channel AND abs(question.amount) = procedure.amount)
            AND NOT EXISTS (SELECT FROM statement_question question WHERE question.state = 'open'
                AND (line ->> 'procedure_id')::bigint = procedure.id)
            -- A withdrawal's late return finds the deposit that has credited it by this key, unless another has the key.
            AND NOT EXISTS (SELECT FROM procedure_key WHERE biz_type = 'cash_deposit' AND procedure_id <> procedure.id
                AND scope = 'credited' AND key = concat_ws(':', procedure.account_id, procedure.amount,
                    to_char(created_at AT TIME ZONE INTERVAL '8 hours', 'YYYY-MM-DD')))
            -- Authorisations and merchants' payouts add up their Procedures.
            AND coalesce(details, '') NOT LIKE '%"authorisation_id"%'
            AND NOT EXISTS (SELECT FROM document WHERE kind = 'schedule' AND document.account_id = procedure.account_id)
            AND NOT EXISTS (SELECT FROM procedure_party party JOIN document USING (account_id)
                            WHERE kind = 'schedule' AND party.procedure_id = procedure.id)
            AND NOT EXISTS (SELECT FROM named WHERE named.id = procedure.id)
            AND NOT EXISTS (SELECT FROM archive_block WHERE ids @> procedure.id
                AND archive = ANY(ARRAY(SELECT number FROM archive WHERE brought_back)))
            """;

    private Finished() {}

    /** Returns a query for their ids, to which more conditions can be added. It is good for this session. */
    static String query(BulkSession session, Archive latest) {
        session.execute(NAMED);
        return "SELECT id FROM procedure WHERE "
                + CONDITIONS
                        .replace("{before}", latest.lastDay().plusDays(1).toString())
                        .replace("{batch}", Long.toString(latest.batchId()))
                        .replace("{near}", Integer.toString(LineKeys.NEAR_DAYS + 1));
    }

    /** A deposit that is on hold has ended, and still accounts for frozen money. */
    static boolean holdsNothing(ProcedureRows procedure) {
        List<Map<String, Object>> postings = procedure.in(ProcedureRows.POSTING);
        return List.of("frozen", "in_transit", "suspense").stream()
                .allMatch(book -> total(postings, "to_book", book) == total(postings, "from_book", book));
    }

    private static long total(List<Map<String, Object>> postings, String side, String book) {
        return postings.stream()
                .filter(posting -> book.equals(posting.get(side)))
                .mapToLong(posting -> ProcedureRows.number(posting, "amount"))
                .sum();
    }
}
