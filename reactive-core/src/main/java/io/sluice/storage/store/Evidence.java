package io.sluice.storage.store;

import static java.util.Objects.requireNonNullElse;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.exposure.CoveredDays;
import io.sluice.rules.exposure.CreditedReturns;
import io.sluice.rules.exposure.Hands;
import io.sluice.rules.exposure.OwnUploads;
import io.sluice.rules.exposure.Shown;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.UnshownDeposits;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.reconciliation.Digits;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collector;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import reactor.core.publisher.Mono;

/** Reads the facts that exposures are worked out from. The rules never write these: statements and history do. */
public final class Evidence {
    /** A Procedure's postings on its bank's house account. Its Flows name the batches that hold them. */
    public static final String BANK_POSTINGS = """
            FROM posting WHERE account_id IN (0, procedure.account_id) AND procedure_id = procedure.id
                AND batch_id = ANY(ARRAY(SELECT batch_id FROM flow WHERE procedure_id = procedure.id))
                AND 'bank:' || procedure.channel IN (from_book, to_book)""";

    /** For {@link #shown(Cells)}. */
    public static final String SHOWN = """
            (SELECT (extract(epoch FROM min(created_at)) * 1000)::bigint %s),
            (SELECT string_agg(concat_ws(' ', to_char(day, 'YYYY-MM-DD'), late::text, amount, ccy), ',' ORDER BY day, id)
             FROM statement_line WHERE procedure_id = procedure.id)""".formatted(BANK_POSTINGS);

    /** A withdrawal whose money is back, or is on its way back, by the books or by the bank's word. */
    public static final String CAME_BACK = """
            (biz_type = 'cash_withdraw' AND (decided_state(state, progress) = 'end_reverse/transfer_done'
                OR reason_code = 'bank_took_and_failed' OR progress::jsonb #>> '{bank,stated,word}' = 'RETURNED'))""";

    private static final String HANDS = """
            SELECT id, ARRAY(
                SELECT operator FROM flow WHERE procedure_id = wanted.id
                UNION SELECT operator FROM review JOIN audit_entry ON topic = 'review' AND subject_id = review.id
                WHERE procedure_id = wanted.id AND action IN ('approved', 'rejected'))
            FROM unnest($1::int8[]) wanted (id)""";

    private static final Columns<UnshownDeposits> DEPOSITS = new Columns<UnshownDeposits>()
            .int8("account_id", key -> key.account().value())
            .text("channel", UnshownDeposits::channel)
            .int8("amount", UnshownDeposits::minorUnits)
            .int8("largest", key -> CreditedReturns.largestReturnedAs(key.minorUnits()));

    /**
     * Deposits, and withdrawals that have come back, perhaps less a charge. A deposit that corrections have taken out of the books again can no
     * longer be a line's money, unless the firm bore that and the customer kept it.
     */
    private static final String UNSHOWN = """
            SELECT wanted.account_id, wanted.channel, wanted.amount, procedure.id,
                CASE biz_type WHEN 'cash_deposit' THEN created_at ELSE updated_at END, coalesce(bank < booked, false)
            FROM (%s) wanted JOIN procedure USING (account_id, channel)
                LEFT JOIN exposure ON procedure_id = procedure.id
            WHERE procedure.amount BETWEEN wanted.amount AND wanted.largest
                AND (procedure.amount = wanted.amount OR biz_type = 'cash_withdraw' AND (reason_code IS DISTINCT FROM 'reversed_by_operator'
                    OR EXISTS (SELECT FROM statement_line WHERE procedure_id = procedure.id))) AND CASE biz_type
                    WHEN 'cash_deposit' THEN state = 'new/waiting'
                        OR (decided_state(state, progress) IN ('end_ok/deposit_ok', 'new/manual_confirm')
                            OR progress::jsonb ->> 'held' = 'SUSPENSE') AND (booked IS DISTINCT FROM 0 OR EXISTS (
                            SELECT FROM jsonb_array_elements(exposure.body::jsonb #> '{inputs,corrections}') correction
                            WHERE correction #>> '{from,book}' ~ '^(fees|clearing:)'))
                    WHEN 'cash_withdraw' THEN %s END
                AND NOT EXISTS (SELECT FROM statement_line line WHERE procedure_id = procedure.id AND line.amount > 0)""".formatted(DEPOSITS.select(), CAME_BACK);

    /** An archived deposit that was booked from a line is found by its key, which is {@code account:amount:day}. */
    private static final String CREDITS_SINCE = """
            SELECT withdrawal.id, credit.id FROM procedure withdrawal JOIN procedure credit USING (account_id)
            WHERE withdrawal.id = ANY($1) AND credit.created_at > withdrawal.created_at AND credit.amount <= withdrawal.amount
                AND (credit.biz_type = 'adjustment' OR credit.biz_type = 'cash_deposit'
                    AND credit.channel = withdrawal.channel)
            UNION
            SELECT withdrawal.id, procedure_id FROM procedure withdrawal, LATERAL (
                SELECT procedure_id, key FROM procedure_key
                WHERE key >= account_id || ':' AND key < account_id || ';' AND scope = 'credited' OFFSET 0) credited
            WHERE withdrawal.id = ANY($1) AND procedure_id > withdrawal.id
                AND split_part(key, ':', 2)::bigint BETWEEN withdrawal.amount / 2 AND withdrawal.amount
                AND NOT EXISTS (SELECT FROM procedure WHERE id = procedure_id)""";

    private static final String OWN_UPLOADS = """
            SELECT procedure_id, uploads.first, uploads.at, uploaders, EXISTS (
                SELECT FROM statement_day covered JOIN reconciliation other ON other.id = covered.reconciliation_id
                WHERE (covered.channel, covered.day) = (line.channel, line.day) AND covered.ccy IN ('', line.ccy)
                  AND other.operator <> ALL(uploaders)
                  AND until >= least(uploads.at, (line.day + 1)::timestamp AT TIME ZONE INTERVAL '8 hours'))
            FROM statement_line line, LATERAL (
                SELECT min(id) AS first, min(started_at) AS at, array_agg(operator) AS uploaders, bool_or(trusted OR former) AS believed
                FROM reconciliation WHERE id = ANY(line.also_in || line.reconciliation_id)) uploads
            WHERE procedure_id = ANY($1) AND amount < 0 AND NOT by_hand AND NOT believed""";

    private Evidence() {}

    public static Shown shown(Cells cells) {
        long bookedAt = cells.int8();
        List<Shown.Line> lines = cells.optional(all -> Stream.of(all.split(",", -1))
                .map(line -> line.split(" ", -1))
                .map(line -> new Shown.Line(
                        LocalDate.parse(line[0]),
                        Boolean.parseBoolean(line[1]),
                        new Money(Long.parseLong(line[2]), Currency.of(line[3]))))
                .toList());
        return new Shown(requireNonNullElse(lines, List.of()), bookedAt == 0 ? null : Instant.ofEpochMilli(bookedAt));
    }

    static Mono<List<Map.Entry<Shown.Of, Shown>>> shown(Statements session, Collection<Shown.Of> keys) {
        return session.query(
                "SELECT id, " + SHOWN + " FROM procedure WHERE id = ANY($1)",
                Cells.reading(cells -> Map.entry(new Shown.Of(new ProcedureId(cells.int8())), shown(cells))),
                ColumnArray.int8(keys, key -> key.id().value()));
    }

    static Mono<List<Map.Entry<CoveredDays.Ends, Map<Map.Entry<LocalDate, String>, Instant>>>> ends(
            Statements session, Collection<CoveredDays.Ends> keys) {
        return session.query(
                        "SELECT channel, day, ccy, max(until) FROM statement_day WHERE channel = ANY($1) GROUP BY 1, 2, 3",
                        Cells.reading(cells -> Map.entry(
                                new CoveredDays.Ends(cells.text()),
                                Map.entry(Map.entry(cells.value(LocalDate.class), cells.text()), cells.time()))),
                        ColumnArray.text(keys, CoveredDays.Ends::channel))
                .map(rows -> grouped(rows, Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    static Mono<List<StrayLine>> strayLines(Statements session, Collection<StrayLine.Id> ids) {
        return session.query(
                """
                SELECT id, channel, day, amount, ccy, coalesce(reference, bank_reference, '') FROM statement_line
                WHERE procedure_id IS NULL AND id = ANY($1)""",
                // A payer may have put an account's number in a reference, and a case's summary goes into events and
                // alerts.
                Cells.reading(cells -> new StrayLine(
                        cells.int8(),
                        cells.text(),
                        cells.value(LocalDate.class),
                        new Money(cells.int8(), Currency.of(cells.text())),
                        Digits.masked(cells.text()))),
                ColumnArray.int8(ids, StrayLine.Id::value));
    }

    static Mono<List<Map.Entry<Hands, Set<String>>>> hands(Statements session, Collection<Hands> keys) {
        return session.query(
                HANDS,
                Cells.reading(cells ->
                        Map.entry(new Hands(new ProcedureId(cells.int8())), Set.of(cells.value(String[].class)))),
                ColumnArray.int8(keys, key -> key.id().value()));
    }

    static Mono<List<Map.Entry<UnshownDeposits, List<UnshownDeposits.Deposit>>>> unshownDeposits(
            Statements session, Collection<UnshownDeposits> keys) {
        return session.query(
                        UNSHOWN,
                        Cells.reading(cells -> Map.entry(
                                new UnshownDeposits(new AccountId(cells.int8()), cells.text(), cells.int8()),
                                new UnshownDeposits.Deposit(
                                        new ProcedureId(cells.int8()), TradingDay.dateAt(cells.time()), cells.bool()))),
                        DEPOSITS.bind(keys))
                .map(rows -> grouped(rows, Collectors.toList()));
    }

    static Mono<List<Map.Entry<CreditedReturns.Since, List<ProcedureId>>>> creditsSince(
            Statements session, Collection<CreditedReturns.Since> keys) {
        return session.query(
                        CREDITS_SINCE,
                        Cells.reading(cells -> Map.entry(
                                new CreditedReturns.Since(new ProcedureId(cells.int8())),
                                new ProcedureId(cells.int8()))),
                        ColumnArray.int8(keys, key -> key.withdrawal().value()))
                .map(rows -> grouped(rows, Collectors.toList()));
    }

    static Mono<List<Map.Entry<OwnUploads, List<OwnUploads.Debit>>>> ownUploads(
            Statements session, Collection<OwnUploads> keys) {
        return session.query(
                        OWN_UPLOADS,
                        Cells.reading(cells -> Map.entry(
                                new OwnUploads(new ProcedureId(cells.int8())),
                                new OwnUploads.Debit(
                                        cells.int8(),
                                        cells.time(),
                                        List.of(cells.value(String[].class)),
                                        cells.bool()))),
                        ColumnArray.int8(keys, key -> key.id().value()))
                .map(rows -> grouped(rows, Collectors.toList()));
    }

    static <K, T, V> List<Map.Entry<K, V>> grouped(List<Map.Entry<K, T>> rows, Collector<T, ?, V> fact) {
        return List.copyOf(rows.stream()
                .collect(Collectors.groupingBy(Map.Entry::getKey, Collectors.mapping(Map.Entry::getValue, fact)))
                .entrySet());
    }
}
