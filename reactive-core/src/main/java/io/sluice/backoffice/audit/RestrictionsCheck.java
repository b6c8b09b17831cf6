package io.sluice.backoffice.audit;

import java.util.List;

/** What keeps money from leaving, held to where it comes from: unsettled cash, overdrafts, and what holds have frozen. */
final class RestrictionsCheck {
    /** Days that have begun are dropped as accounts are written, so the newest Procedure says which must be there. */
    private static final String CHANGES = """
            WITH newest AS (SELECT to_char(max(updated_at) AT TIME ZONE INTERVAL '8 hours', 'YYYYMMDD') AS day FROM scoped.procedure),
            changes AS (
                SELECT id, change ->> 'account_id' AS account, replace(change ->> 'date', '-', '') AS day,
                       (change ->> 'minor_units')::numeric AS amount
                FROM scoped.procedure, json_array_elements(progress::json -> 'unsettled') change
                WHERE progress LIKE '%"unsettled"%')
            """;

    /** The Procedures that the next check needs for this. */
    static final String STILL_UNSETTLED = CHANGES + "SELECT id FROM changes WHERE day > (SELECT day FROM newest)";

    private static final String UNSETTLED = CHANGES + """
            , changed AS (SELECT account, day, nullif(sum(amount), 0)::text AS amount FROM changes GROUP BY 1, 2),
            stored AS (
                SELECT id::text AS account, split_part(lot, '=', 1) AS day, split_part(lot, '=', 2) AS amount
                FROM account, unnest(string_to_array(unsettled, ' ')) lot)
            SELECT format('Account %s has %s minor units unsettled until %s, and its Procedures come to %s',
                          account, coalesce(stored.amount, '0'), day, coalesce(changed.amount, '0'))
            FROM stored FULL JOIN changed USING (account, day)
            WHERE day > (SELECT day FROM newest) AND stored.amount IS DISTINCT FROM changed.amount""";

    /** An overdrawn account is listed by itself and by its user's first, for just as long as its case is open. */
    private static final String OVERDRAFTS = """
            WITH due AS (
                SELECT DISTINCT unnest(ARRAY[account.id, first_id]) AS keeper, account.id::text AS listed
                FROM operations_case JOIN account ON account.id = (body::json #>> '{finding,account_id}')::bigint
                WHERE open AND kind = 'overdraft'),
            stored AS (SELECT id AS keeper, unnest(string_to_array(overdrawn, ' ')) AS listed FROM account WHERE overdrawn IS NOT NULL)
            SELECT format('Account %s: its column overdrawn and the open cases disagree about account %s', keeper, listed)
            FROM due FULL JOIN stored USING (keeper, listed) WHERE due.keeper IS NULL OR stored.keeper IS NULL""";

    /** The rules go by a hold's progress for how much more can be captured or released. */
    private static final String HOLDS = """
            SELECT format('Procedure %s: its progress has %s minor units as added and %s as captured, and its postings come to %s and %s',
                          id, increased, captured, frozen - amount, paid)
            FROM (SELECT id, account_id, amount, coalesce((progress::json ->> 'increased')::numeric, 0) AS increased,
                         coalesce((progress::json ->> 'captured')::numeric, 0) AS captured
                  FROM scoped.procedure WHERE biz_type = 'transfer' AND (state = 'pending/held' OR progress LIKE '%"increased"%')) hold,
                LATERAL (SELECT coalesce(sum(amount) FILTER (WHERE to_book = 'frozen'), 0) AS frozen,
                                coalesce(sum(amount) FILTER (WHERE from_book = 'frozen' AND to_book <> 'available'), 0) AS paid
                         FROM posting WHERE account_id = hold.account_id AND procedure_id = hold.id
                           AND batch_id = ANY(ARRAY(SELECT batch_id FROM flow WHERE procedure_id = hold.id))) posted
            WHERE increased <> frozen - amount OR captured <> paid""";

    private RestrictionsCheck() {}

    static void run(Snapshot snapshot, Findings findings) {
        for (String faults : List.of(UNSETTLED, OVERDRAFTS, HOLDS)) {
            snapshot.each(faults, cells -> findings.add(cells.text()));
        }
    }
}
