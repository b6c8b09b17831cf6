package io.sluice.backoffice.audit;

import io.sluice.storage.store.FundsStepTable;
import java.util.List;

/** The record of steps, the house account {@code outside} and the Procedures on accounts with outside funds tell one story. */
final class FundsCheck {
    private static final String STEPS =
            "WITH funds_step AS NOT MATERIALIZED (TABLE scoped.funds_step), step AS (" + FundsStepTable.STEPS + ")\n";

    /** Postings are sealed, so this is what holds the record of steps to the audit chain. */
    private static final String HOUSE = STEPS + """
            SELECT format('Procedure %s has posted %s minor units to outside, and its confirmed steps come to %s',
                procedure_id, coalesce(posted, 0), coalesce(confirmed, 0))
            FROM (SELECT procedure_id, sum(CASE to_book WHEN 'outside' THEN amount ELSE -amount END) AS posted
                  FROM scoped.posting WHERE 'outside' IN (from_book, to_book) GROUP BY 1) postings
                FULL JOIN (
                  SELECT procedure_id, sum(CASE WHEN kind IN ('credit', 'release') THEN amount ELSE -amount END) AS confirmed
                  FROM step WHERE outcome = 'done' AND kind <> 'deduct' GROUP BY 1) steps USING (procedure_id)
            WHERE coalesce(posted, 0) <> coalesce(confirmed, 0)""";

    /** The archive may leave some of a Procedure's postings or steps. */
    private static final String UNLESS_ARCHIVED =
            " AND (NOT %s OR EXISTS (SELECT FROM procedure WHERE id = procedure_id))";

    /** What a Procedure remembers decides the next step, and so must be what its postings and steps say. */
    private static final String PROCEDURES = STEPS + """
            SELECT format('Procedure %s has outside funds, and %s', procedure.id, fault)
            FROM scoped.procedure JOIN account ON account.id = account_id AND outside_funds
                LEFT JOIN (
                    SELECT procedure_id, sum(CASE to_book WHEN 'available' THEN amount ELSE -amount END) AS passing
                    FROM scoped.posting WHERE 'available' IN (from_book, to_book)
                        AND account_id IN (SELECT id FROM account WHERE outside_funds) GROUP BY 1) postings
                    ON postings.procedure_id = procedure.id
                LEFT JOIN (
                    SELECT procedure_id,
                        string_agg(concat_ws(' ', id, kind, amount), ', ') FILTER (WHERE outcome = 'pending') AS pending,
                        count(*) FILTER (WHERE outcome = 'done' AND kind = 'freeze')
                            - count(*) FILTER (WHERE outcome = 'done' AND kind IN ('deduct', 'release')) AS freezes,
                        bool_or(outcome = 'done' AND kind = 'deduct') AS deducted
                    FROM step GROUP BY 1) steps ON steps.procedure_id = procedure.id,
                LATERAL (SELECT progress::jsonb -> 'outside' AS leg) parsed,
                LATERAL (SELECT CASE
                    WHEN leg IS NULL THEN 'does not know it'
                    WHEN coalesce(passing, 0) <> coalesce((leg ->> 'passing')::bigint, 0)
                        OR coalesce(pending, '') <> concat_ws(' ', leg #>> '{open,id}', lower(leg #>> '{open,kind}'), leg #>> '{open,minor_units}')
                        OR coalesce(freezes, 0) <> (leg -> 'freeze_id' IS NOT NULL)::int
                        OR coalesce(deducted, false) <> coalesce((leg ->> 'deducted')::boolean, false)
                        THEN 'its progress is not what its steps and postings come to'
                    WHEN pending IS NULL AND (passing <> 0 OR decided_state(state, progress) <> state)
                        THEN 'waits for a step that was never recorded'
                    WHEN pending IS NULL AND freezes <> 0 AND state LIKE 'end%' THEN 'has left a freeze behind'
                    WHEN pending IS NOT NULL AND state LIKE 'end%' AND decided_state(state, progress) = state
                        THEN 'has ended before its last step'
                    WHEN deducted IS NOT TRUE AND EXISTS (
                        SELECT FROM flow WHERE flow.procedure_id = procedure.id AND to_state = 'pending/deduct_done')
                        THEN 'went on with no confirmed deduction'
                    END AS fault) found
            WHERE fault IS NOT NULL""";

    /** An older release's history does not name the term, and so does not bind it. */
    private static final String ACCOUNTS = """
            SELECT format('Account %s has outside funds, and was not opened with them', id) FROM account
            WHERE outside_funds AND NOT EXISTS (
                SELECT FROM audit_entry WHERE topic = 'account' AND subject_id = account.id::text AND action = 'opened'
                    AND data LIKE '%"funds":"outside"%')
            UNION ALL
            SELECT format('Procedure %s has steps, and its account has no outside funds', id) FROM scoped.procedure
            WHERE progress LIKE '%"outside":%' AND NOT EXISTS (SELECT FROM account WHERE account.id = account_id AND outside_funds)""";

    private FundsCheck() {}

    static void run(Snapshot snapshot, Findings findings) {
        String house = HOUSE + UNLESS_ARCHIVED.formatted(snapshot.archived(Part.PROCEDURES, "procedure_id"));
        for (String faults : List.of(house, PROCEDURES, ACCOUNTS)) {
            snapshot.each(faults, cells -> findings.add(cells.text()));
        }
    }
}
