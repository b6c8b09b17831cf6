package io.sluice.backoffice.matching;

import io.sluice.storage.sql.BulkSession;

/** Takes out of the table {@code found} each line that is stored already, and notes that this file showed it too. */
final class Repeats {
    private static final String TABLES = """
            CREATE TEMP TABLE known (id bigint, amount bigint, mark bigint, procedure_id bigint, leader bigint, day date,
                ccy text COLLATE "C", bank_reference text COLLATE "C") ON COMMIT DROP;
            CREATE TEMP TABLE seen (id bigint) ON COMMIT DROP""";

    private static final String TAKE_OUT = """
            , sent AS (DELETE FROM found WHERE ordinal IN (SELECT ordinal FROM pairs)),
            kept AS (DELETE FROM known WHERE id IN (SELECT id FROM pairs))
            INSERT INTO seen SELECT id FROM pairs""";

    /** One for one, by day, amount and a likeness. Lines that the bank gives different references are never the same. */
    private static final String PAIR = """
            WITH pairs AS MATERIALIZED (
                SELECT ordinal, id
                FROM (SELECT ordinal, amount, day, ccy, bank_reference, %1$s AS likeness, row_number() OVER (
                        PARTITION BY %1$s, amount, day, ccy ORDER BY bank_reference NULLS LAST, ordinal) AS nth FROM found) sent
                    JOIN (SELECT id, amount, day, ccy, bank_reference, %2$s AS likeness, row_number() OVER (
                        PARTITION BY %2$s, amount, day, ccy ORDER BY bank_reference NULLS FIRST, id) AS nth FROM known) kept
                    USING (likeness, amount, day, ccy, nth)
                WHERE (sent.bank_reference <> kept.bank_reference) IS NOT TRUE)""" + TAKE_OUT;

    private static final String BOTH_REFERENCES = "mark # hashtextextended(coalesce(bank_reference, ''), 0)";

    /** A line under a reference that several Procedures share is found under the first of them. */
    private static final String LEAD = """
            UPDATE known SET leader = shared[1]
            FROM (SELECT DISTINCT shared FROM found WHERE shared IS NOT NULL) sharing, unnest(shared) sharer
            WHERE procedure_id = sharer""";

    /** A sum is stored as a line for each of its payments. */
    private static final String PAIR_SUMS = """
            WITH parts AS (
                SELECT ordinal, id, sums.amount = sum(part.amount) OVER (PARTITION BY ordinal) AS whole
                FROM (SELECT *, row_number() OVER (PARTITION BY shared, day, amount ORDER BY ordinal) AS nth
                      FROM found WHERE shared IS NOT NULL) sums
                    JOIN (SELECT *, row_number() OVER (PARTITION BY procedure_id, day, sign(amount) ORDER BY id) AS nth
                          FROM known) part
                    ON leader = shared[1] AND (part.day, part.ccy, part.nth, sign(part.amount))
                        = (sums.day, sums.ccy, sums.nth, sign(sums.amount))),
            pairs AS MATERIALIZED (SELECT ordinal, id FROM parts WHERE whole)""" + TAKE_OUT;

    private Repeats() {}

    static void takeOut(BulkSession session, FileLines file) {
        session.execute(TABLES);
        long stored = session.execute("""
                INSERT INTO known SELECT id, amount, mark, procedure_id, NULL, day, ccy, bank_reference
                FROM statement_line WHERE channel = ? AND day BETWEEN ? AND ?""", file.channel(), file.earliest(), file.latest());
        if (stored == 0) {
            return;
        }
        session.execute("ANALYZE known (id, amount, mark, procedure_id)");
        // The surest likeness goes first. Formats differ in which references they give.
        session.execute(PAIR.formatted(BOTH_REFERENCES, BOTH_REFERENCES));
        session.execute(PAIR.formatted("procedure_id", "procedure_id"));
        session.execute(LEAD);
        session.execute(PAIR.formatted("procedure_id", "leader"));
        session.execute(PAIR.formatted("mark", "mark"));
        session.execute(PAIR_SUMS);
        session.execute("""
                UPDATE statement_line SET also_in = also_in || ?::bigint
                WHERE channel = ? AND day BETWEEN ? AND ? AND id IN (SELECT id FROM seen)""", file.reconciliation(), file.channel(), file.earliest(), file.latest());
    }
}
