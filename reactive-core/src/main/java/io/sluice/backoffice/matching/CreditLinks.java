package io.sluice.backoffice.matching;

import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.time.LocalDate;
import java.util.List;

/** Moves lines to the deposits that have been booked from them. Each step is safe to repeat. */
record CreditLinks(BulkSession session, String channel) {
    /** A credit that found its owner before it had a case was never a difference to anybody. */
    private static final String LINK = """
        WITH linked AS (
            UPDATE statement_line line SET by_hand = true, procedure_id = %1$s
            WHERE procedure_id IS NULL AND channel = ? AND amount > 0 AND %1$s IS NOT NULL AND %2$s
            RETURNING id, procedure_id, day),
        unseen AS (SELECT id FROM linked WHERE NOT EXISTS (SELECT FROM exposure WHERE procedure_id = 0 AND line_id = linked.id OFFSET 0)),
        dropped AS (DELETE FROM difference WHERE procedure_id = 0 AND line_id = ANY(ARRAY(SELECT id FROM unseen)) RETURNING id),
        unlisted AS (
            DELETE FROM reconciliation_difference WHERE difference_id IN (SELECT id FROM dropped)
              AND reconciliation_id = ANY(ARRAY(SELECT id FROM reconciliation WHERE channel = ? AND state = 'running'))),
        settled AS (DELETE FROM exposure_due WHERE procedure_id = 0 AND line_id = ANY(ARRAY(SELECT id FROM unseen)))
        SELECT procedure_id, day FROM linked""";

    /**
     * The bank's reference finds most reversals. This is for one that has only the payer's, or an id that the deposit did
     * not take, and that can mean one deposit alone.
     */
    private static final String REVERSALS = """
        WITH pairs AS (
            SELECT debit.id, credit.procedure_id, count(*) OVER (PARTITION BY debit.id) AS credits,
                   count(*) OVER (PARTITION BY credit.id) AS debits
            FROM statement_line debit JOIN statement_line credit
                ON (credit.channel, credit.ccy, credit.amount) = (debit.channel, debit.ccy, -debit.amount)
               AND credit.day BETWEEN debit.day - %d AND debit.day AND credit.by_hand
            WHERE debit.procedure_id IS NULL AND debit.channel = ? AND debit.amount < 0
              AND (debit.bank_reference = credit.bank_reference AND debit.bank_reference ~ '[0-9]'
                   OR debit.reference_key = credit.reference_key AND debit.reference ~ '[0-9]')
              AND NOT EXISTS (SELECT FROM exposure WHERE procedure_id = 0 AND line_id = debit.id)
              AND EXISTS (SELECT FROM procedure_key WHERE key = 'matched-' || credit.procedure_id AND scope = 'matched')
              AND NOT EXISTS (SELECT FROM statement_line back WHERE back.procedure_id = credit.procedure_id AND back.amount < 0)),
        tied AS (
            UPDATE statement_line line SET procedure_id = pairs.procedure_id, by_hand = true FROM pairs
            WHERE line.procedure_id IS NULL AND line.id = pairs.id AND credits = 1 AND debits = 1
            RETURNING line.procedure_id, line.channel)
        INSERT INTO exposure_due SELECT procedure_id, 0, channel FROM tied ON CONFLICT DO NOTHING RETURNING procedure_id""".formatted(LineKeys.NEAR_DAYS);

    private static final String FORGET =
            "DELETE FROM %s WHERE line_id NOT IN (SELECT id FROM statement_line WHERE procedure_id IS NULL)";

    /** A line's deposit, and the day that the bank gives it. */
    record Linked(ProcedureId deposit, LocalDate day) {}

    /** In case a node stopped just after it had booked some. */
    List<Linked> linkAll() {
        return session.list(LINK.formatted(Intake.BOOKED_AS, "true"), CreditLinks::read, channel, channel);
    }

    List<Linked> link(long[] lines) {
        return session.list(
                LINK.formatted(Intake.BOOKED_AS, "id = ANY(?)"), CreditLinks::read, channel, lines, channel);
    }

    List<ProcedureId> linkReversals() {
        return session.list(REVERSALS, cells -> new ProcedureId(cells.int8()), channel);
    }

    /** Drops what was kept about lines that have found their Procedure, or have been retracted. */
    void forgetTheRest() {
        session.execute(FORGET.formatted("credit_sighting"));
        session.execute(FORGET.formatted("held_credit"));
    }

    private static Linked read(Cells cells) {
        return new Linked(new ProcedureId(cells.int8()), cells.value(LocalDate.class));
    }
}
