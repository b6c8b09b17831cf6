package io.sluice.backoffice.matching;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.cash.incoming.Match;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** What other lines of the channel can say against booking a credit whose owner is clear. */
record CreditDoubts(BulkSession session, String channel) {
    /** A debit that is another line's reversal shares something with it: a reference, or the other party. */
    private static final String RELATED = """
        (debit.bank_reference IN (credit.bank_reference, credit.reference) OR debit.reference = credit.bank_reference
         OR debit.reference_key = credit.reference_key OR debit.payer_key = credit.payer_key
         OR debit.counterparty = credit.counterparty OR strpos(debit.narrative, credit.bank_reference) > 0)""";

    /** One that names nobody could be any earlier credit's, until people have dealt with it. */
    private static final String REVERSED = """
        SELECT credit.id FROM statement_line debit JOIN statement_line credit
            ON (credit.channel, credit.ccy, credit.amount) = (debit.channel, debit.ccy, -debit.amount)
        WHERE debit.procedure_id IS NULL AND credit.procedure_id IS NULL AND debit.channel = ? AND debit.amount < 0
          AND debit.day >= credit.day
          AND (%s OR debit.counterparty IS NULL AND debit.payer_key IS NULL AND debit.day - credit.day <= %d
                  AND debit.reconciliation_id >= credit.reconciliation_id
                  AND NOT EXISTS (SELECT FROM exposure WHERE procedure_id = 0 AND line_id = debit.id AND standing <> 'open'))""".formatted(RELATED, LineKeys.NEAR_DAYS);

    /**
     * Two formats may word one movement so differently that it is stored twice. Two lines are surely two movements if one
     * report shows both, or if their ids differ and they came in one format or have ids of one series.
     */
    private static final String TWINS = """
        SELECT line.id FROM unnest(?::int8[], ?::int8[]) wanted (line_id, account), LATERAL (
            SELECT * FROM statement_line WHERE procedure_id IS NULL AND id = line_id OFFSET 0) line
        WHERE EXISTS (
            SELECT FROM procedure JOIN statement_line twin ON twin.procedure_id = procedure.id, LATERAL (
                SELECT line.part || line.also_parts AS ours, twin.part || twin.also_parts AS theirs) parts
            WHERE account_id = account AND twin.channel = line.channel AND twin.amount > 0
              AND (twin.amount = line.amount OR twin.bank_reference = line.bank_reference AND length(line.bank_reference) >= 8)
              AND abs(twin.day - line.day) <= %d AND NOT (parts.ours && parts.theirs)
              AND (coalesce(twin.bank_reference = line.bank_reference, false) OR NOT EXISTS (
                  SELECT FROM statement_part one, statement_part other
                  WHERE one.id = ANY(parts.ours) AND other.id = ANY(parts.theirs) AND (one.format = other.format
                      OR 'mt910' NOT IN (lower(one.format), lower(other.format))
                          AND length(line.bank_reference) >= 8 AND left(twin.bank_reference, 2) = left(line.bank_reference, 2)
                          AND length(twin.bank_reference) = length(line.bank_reference))))
            OFFSET 0)""".formatted(OtherDays.DAYS_APART);

    /** A payment that bounces may come back with its payee's name and account, and none of our references. */
    private static final String BOUNCED = """
            SELECT line.id FROM unnest(?::int8[], ?::int8[]) wanted (line_id, account), LATERAL (
                SELECT * FROM statement_line WHERE procedure_id IS NULL AND id = line_id OFFSET 0) line
            WHERE EXISTS (
                SELECT FROM procedure WHERE account_id = account AND (channel, amount) = (line.channel, line.amount)
                  AND biz_type = 'cash_withdraw' AND state = 'end_ok/transfer_done' AND updated_at >= line.day - %d OFFSET 0)""".formatted(LineKeys.NEAR_DAYS);

    Set<Long> mayBeReversed() {
        return Set.copyOf(session.list(REVERSED, Cells::int8, channel));
    }

    /** Those whose account has already had a line that could be the same movement, or a payment that could have bounced. */
    Set<Long> mayBeRepeats(List<Match> matches) {
        Set<Long> doubted = new HashSet<>(find(TWINS, matches));
        doubted.addAll(find(
                BOUNCED,
                matches.stream()
                        .filter(one -> requireNonNull(one.owner()).notice() == null)
                        .toList()));
        return doubted;
    }

    private Set<Long> find(String query, List<Match> matches) {
        return Set.copyOf(session.list(
                query,
                Cells::int8,
                matches.stream().mapToLong(one -> one.credit().lineId()).toArray(),
                matches.stream()
                        .mapToLong(one ->
                                requireNonNull(one.owner()).account().id().value())
                        .toArray()));
    }
}
