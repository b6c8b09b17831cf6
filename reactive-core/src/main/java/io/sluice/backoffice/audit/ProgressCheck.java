package io.sluice.backoffice.audit;

import java.util.List;

/** What a Procedure remembers of its money and its bank, where forgetting it could pay twice. */
final class ProgressCheck {
    /** The rules go by {@code held} for whether to freeze, and for which bucket to pay from or give back. */
    private static final String HELD = """
            SELECT format('Procedure %%s: its progress has its money as %%s, and its postings as %%s', id, remembered, posted)
            FROM (SELECT id, account_id, lower(coalesce(progress::json ->> 'held', 'NOTHING')) AS remembered FROM procedure
                  WHERE %s AND biz_type = 'cash_withdraw' AND progress NOT LIKE '%%"outside":%%') withdrawal, LATERAL (
                SELECT CASE WHEN sum(amount * ((to_book = 'frozen')::int - (from_book = 'frozen')::int)) > 0 THEN 'frozen'
                    WHEN sum(amount * ((to_book = 'in_transit')::int - (from_book = 'in_transit')::int)) > 0 THEN 'in_transit'
                    ELSE 'nothing' END AS posted
                FROM posting WHERE account_id = withdrawal.account_id AND procedure_id = withdrawal.id
                    AND batch_id = ANY(ARRAY(SELECT batch_id FROM flow_run WHERE procedure_id = withdrawal.id))) postings
            WHERE remembered <> posted""".formatted(NightlyScope.OPEN);

    /** One that seems certainly unsent is sent, or given back, without asking the bank. */
    private static final String SEEMS_UNSENT = """
            SELECT format('Procedure %s: its progress says that the bank cannot have it, and a submission was answered %s', id, result)
            FROM scoped.procedure, LATERAL (
                SELECT result FROM bank_message WHERE procedure_id = procedure.id AND kind = 'submit'
                    AND result IN ('unknown', 'accepted', 'paid', 'returned', 'taken_not_paid', 'refused') LIMIT 1) answer
            WHERE channel IS NOT NULL AND progress NOT LIKE '%"final_word"%' AND progress NOT LIKE '%"doubt_since"%'""";

    /** Each attempt but the first needs an answer that says that the bank did not take the one before. */
    private static final String SENT_AGAIN = """
            SELECT format('Procedure %s: its progress has %s submissions made or due, and its bank''s answers allow %s', id, attempts, allowed)
            FROM (SELECT id, coalesce((progress::json #>> '{bank,attempts}')::int, 0)
                          + coalesce((progress::json #>> '{bank,resend}')::boolean, false)::int AS attempts
                  FROM scoped.procedure WHERE progress LIKE '%"resend"%' OR progress LIKE '%"attempts"%' AND progress NOT LIKE '%"attempts":1,%') sent, LATERAL (
                SELECT 1 + count(*) AS allowed FROM bank_message
                WHERE procedure_id = sent.id AND result IN ('not_sent', 'try_again', 'no_such_transfer')) answers
            WHERE attempts > allowed""";

    /** Bank messages have no seal, and a checkpoint has. */
    private static final String UNSAID = """
            SELECT format('Procedure %%s: its progress has lost what its bank had said, or had left in doubt, by the last checkpoint', id)
            FROM checkpoint_procedure sealed JOIN scoped.procedure ON id = procedure_id
            WHERE %s AND (has_final_word AND progress NOT LIKE '%%"final_word"%%' OR doubt_since IS NOT NULL
                AND doubt_since::timestamptz IS DISTINCT FROM (progress::json #>> '{bank,doubt_since}')::timestamptz)""";

    private ProgressCheck() {}

    static void run(Snapshot snapshot, Findings findings) {
        for (String faults : List.of(HELD, SEEMS_UNSENT, SENT_AGAIN, UNSAID.formatted(snapshot.inLastCheckpoint()))) {
            snapshot.each(faults, cells -> findings.add(cells.text()));
        }
    }
}
