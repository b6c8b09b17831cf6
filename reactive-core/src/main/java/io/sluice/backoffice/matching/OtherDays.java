package io.sluice.backoffice.matching;

import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;

/**
 * Finds the movements that two formats date differently: a report has Saturday, and the statement Monday. Only the bank's
 * id or our own reference can show that. It adds to the table {@code pair} of {@link Repeats}.
 */
final class OtherDays {
    static final int DAYS_APART = 3;

    private static final String FORMATS = """
            SELECT count(DISTINCT format) > 1 FROM statement_part part JOIN reconciliation ON reconciliation.id = reconciliation_id
            WHERE part.channel = ? AND part.last_day >= ? AND part.first_day <= ? AND state <> 'failed'""";

    /**
     * Stored lines and the file's new ones, once under each key that they have. {@code parts} are all that show a line, and
     * {@code takers} those of this file that have repeated it.
     */
    private static final String KEYED = """
            CREATE TEMP TABLE keyed ON COMMIT DROP AS
            WITH taken AS (
                SELECT coalesce(line_id, -earlier) AS number, array_agg(part) AS takers FROM pair JOIN found USING (ordinal) GROUP BY 1)
            SELECT ordinal, line.id, day, written_day, amount, line.ccy, parts || takers AS parts, takers, format, digest, key FROM (
                SELECT NULL::bigint AS ordinal, id, day, NULL::date AS written_day, amount, ccy, part || also_parts AS parts,
                    bank_reference, ours, procedure_id
                FROM known
                UNION ALL
                SELECT ordinal, NULL, day, written_day, amount, ccy, ARRAY[part], bank_reference, ours, procedure_id
                FROM found WHERE NOT EXISTS (SELECT FROM pair WHERE pair.ordinal = found.ordinal)) line
                JOIN statement_part ON statement_part.id = parts[1] LEFT JOIN taken ON number = coalesce(line.id, -ordinal),
                unnest(ARRAY[CASE WHEN bank_reference ~ '\\d' AND length(ltrim(bank_reference, '0')) >= 6 THEN '/' || bank_reference END,
                    CASE WHEN ours THEN procedure_id::text END]) key
            WHERE key IS NOT NULL;
            ANALYZE keyed (ordinal, key, amount)""";

    /**
     * A bank may number each day's lines from one, and may pay one order twice. So a line is no repeat of one that its own
     * format has shown under the other day, and between two statements people are asked. A line that only reports have
     * shown moves to the day that the bank's statement gives it.
     */
    private static final String PAIR = """
            WITH candidate AS (
                SELECT DISTINCT later.ordinal, former.id, former.ordinal AS earlier,
                    later.format NOT IN ('table', 'mt940', 'camt053') OR only_reported OR showed_before
                        OR coalesce(later.written_day = former.day, false) AS sure,
                    CASE WHEN later.format IN ('mt940', 'camt053') AND only_reported THEN later.day END AS new_day
                FROM keyed later JOIN keyed former USING (key, amount, ccy), LATERAL (
                    SELECT bool_or(shower.format <> later.format) AS in_other_format,
                        bool_and(shower.format NOT IN ('table', 'mt940', 'camt053')) AS only_reported,
                        bool_or(shower.digest = later.digest) AS showed_before,
                        bool_or(shower.format = own.format AND later.day NOT BETWEEN shower.first_day AND shower.last_day) AS of_its_day
                    FROM statement_part shower, statement_part own
                    WHERE shower.id = ANY(former.parts) AND own.id = ANY(later.parts)) shown_by
                WHERE later.ordinal > coalesce(former.ordinal, 0) AND abs(later.day - former.day) BETWEEN 1 AND %d
                    AND (later.parts && former.takers) IS NOT TRUE AND later.parts[1] <> former.parts[1]
                    AND in_other_format AND (showed_before OR NOT of_its_day)),
            nearest AS (
                SELECT DISTINCT ON (ordinal) *, count(*) OVER (PARTITION BY ordinal) = 1 AND count(*) OVER (PARTITION BY id, earlier) = 1 AS alone
                FROM candidate ORDER BY ordinal, id DESC NULLS LAST, earlier)
            INSERT INTO pair (ordinal, line_id, earlier, verdict, certain, disputed, new_day)
            SELECT ordinal, id, earlier, CASE WHEN sure AND alone THEN 'IDENTICAL' ELSE 'DISPUTED' END, false, NOT (sure AND alone),
                CASE WHEN alone THEN new_day END
            FROM nearest""".formatted(DAYS_APART);

    /** What repeats a line that has now turned out to be a repeat itself, repeats the first. */
    private static final String SHORTEN = """
            UPDATE pair SET line_id = next.line_id, earlier = next.earlier FROM pair next WHERE pair.earlier = next.ordinal""";

    /** A file's lines are looked for within its days. */
    private static final String WIDEN = """
            UPDATE reconciliation SET earliest = least(earliest, first_new), latest = greatest(latest, last_new)
            FROM (SELECT shower, min(new_day) AS first_new, max(new_day) AS last_new
                  FROM pair JOIN known ON id = line_id, unnest(reconciliation_id || also_in) shower WHERE new_day IS NOT NULL GROUP BY shower) moved
            WHERE id = shower""";

    private OtherDays() {}

    /** Whether the file's days and those near them have more than one format. Its own parts are stored by now. */
    static boolean possible(BulkSession session, FileLines file) {
        return session.one(
                FORMATS,
                Cells::bool,
                file.channel(),
                file.earliest().minusDays(DAYS_APART),
                file.latest().plusDays(DAYS_APART));
    }

    static void pair(BulkSession session) {
        session.execute(KEYED);
        // The few candidates look up their parts one by one.
        session.execute("SET LOCAL enable_nestloop = on");
        long shortened = session.execute(PAIR);
        session.execute("SET LOCAL enable_nestloop = off");
        while (shortened > 0) {
            shortened = session.execute(SHORTEN);
        }
        session.execute(WIDEN);
    }
}
