package io.sluice.backoffice.matching;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cash.paymentfile.SettleFromStatement;
import io.sluice.rules.exposure.CoveredDays;
import io.sluice.rules.exposure.Shown;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.reconciliation.Comparison;
import io.sluice.rules.reconciliation.Comparison.Leg;
import io.sluice.rules.reconciliation.Difference;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.Evidence;
import io.sluice.storage.store.ProcedureTable;
import io.sluice.storage.store.StoredJson;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * Works out a channel's differences, within one transaction. SQL sets aside every Procedure whose lines and postings
 * are plainly the same. Each of the others is a suspect, and is judged by a {@link Comparison}.
 */
final class DifferenceFinder {
    private static final int AT_ONCE = 2000;

    private static final String TABLES = """
            CREATE TEMP TABLE suspect (procedure_id bigint PRIMARY KEY, touched boolean DEFAULT true) ON COMMIT DROP;
            CREATE TEMP TABLE verdict (procedure_id bigint, line_id bigint, version integer, day date,
                kind text COLLATE "C", body text) ON COMMIT DROP;
            CREATE TEMP TABLE gap (procedure_id bigint, line_id bigint, amount bigint, ccy text, reference text) ON COMMIT DROP;
            CREATE TEMP TABLE brought_to_light (procedure_id bigint, line_id bigint) ON COMMIT DROP;
            CREATE TEMP TABLE redated (procedure_id bigint, day date) ON COMMIT DROP""";

    private static final String UNEVEN = """
            INSERT INTO suspect
            SELECT procedure_id FROM (
                SELECT procedure_id, amount, day, ccy, 1 AS side FROM statement_line
                WHERE channel = ? AND day BETWEEN ? AND ? AND procedure_id IS NOT NULL
                UNION ALL
                SELECT procedure_id, CASE WHEN from_book = ? THEN amount ELSE -amount END,
                       (created_at AT TIME ZONE INTERVAL '8 hours')::date, CASE ccy WHEN 'CNY' THEN 'CNH' ELSE ccy END, -1
                FROM posting WHERE created_at >= ? AND created_at < ? AND ? IN (from_book, to_book)) sides
            GROUP BY procedure_id, amount, day, ccy
            HAVING (sum(side) <> 0 OR procedure_id IN (SELECT procedure_id FROM exposure WHERE line_id = 0))
               -- One that is archived has left its lines behind.
               AND EXISTS (SELECT FROM procedure WHERE id = procedure_id OFFSET 0)
            ON CONFLICT DO NOTHING""";

    /** Those that differed before, those with money open, and those whose money the bank holds until it refunds it. */
    private static final String STILL_OUT = """
            INSERT INTO suspect
            SELECT procedure_id, bool_or(touched) FROM (
                SELECT procedure_id, false AS touched FROM difference WHERE channel = ? AND NOT explained AND procedure_id <> 0
                UNION ALL SELECT procedure_id, true FROM exposure WHERE channel = ? AND standing <> 'settled' AND line_id = 0
                UNION ALL SELECT id, false FROM procedure
                WHERE state = 'pending/return' AND state NOT LIKE 'end\\_ok/%' AND channel = ?) still
            GROUP BY procedure_id
            ON CONFLICT DO NOTHING""";

    /** A pull's line, found by our reference, belongs to the report that has credited the same money. */
    private static final String CREDITED_ELSEWHERE = """
            WITH moved AS (
                UPDATE statement_line SET procedure_id = report.id
                FROM suspect JOIN procedure pull ON pull.id = suspect.procedure_id AND pull.biz_type = 'cash_deposit'
                    JOIN procedure report ON report.id = (pull.progress::jsonb ->> 'credited_by')::bigint
                WHERE statement_line.procedure_id = pull.id AND report.biz_type = 'cash_deposit'
                    AND (report.account_id, report.amount) = (pull.account_id, pull.amount)
                RETURNING report.id)
            INSERT INTO suspect SELECT DISTINCT id FROM moved ON CONFLICT (procedure_id) DO UPDATE SET touched = true""";

    private static final String LEGS = """
            SELECT id, min(posted.created_at), sum(CASE WHEN from_book = ? THEN posted.amount ELSE -posted.amount END)::bigint
            FROM procedure, LATERAL (SELECT * %s OFFSET 0) posted
            WHERE id = ANY(?) GROUP BY id, posted.version ORDER BY id, posted.version""".formatted(Evidence.BANK_POSTINGS);

    /** A statement that only confirms what corrections have already booked brings no new difference. */
    private static final String CORRECTED = """
            DELETE FROM verdict USING exposure
            WHERE exposure.procedure_id = verdict.procedure_id AND exposure.line_id = 0 AND standing = 'settled'
                AND booked = coalesce((verdict.body::jsonb #>> '{bank,minor_units}')::bigint, 0)
                AND NOT EXISTS (SELECT FROM difference WHERE procedure_id = verdict.procedure_id AND NOT explained)""";

    private static final String RECORD = """
            WITH changed AS (
                INSERT INTO difference (procedure_id, line_id, version, day, kind, body, channel)
                SELECT *, ? FROM verdict ORDER BY procedure_id, line_id
                ON CONFLICT (procedure_id, line_id, kind) DO UPDATE
                SET version = excluded.version, day = excluded.day, body = excluded.body, explained = false
                WHERE difference.explained OR difference.body <> excluded.body
                RETURNING procedure_id, line_id, channel),
            noted AS (INSERT INTO brought_to_light SELECT procedure_id, line_id FROM changed)
            INSERT INTO exposure_due SELECT * FROM changed ON CONFLICT DO NOTHING""";

    /** With no difference, a line still matters to a Procedure that has an exposure, or that may yet be paid. */
    private static final String EXPOSED = """
            INSERT INTO exposure_due
            SELECT id, 0, channel FROM suspect JOIN procedure ON id = procedure_id
            WHERE channel = ? AND touched AND (EXISTS (SELECT FROM exposure WHERE procedure_id = procedure.id)
                OR state NOT LIKE 'end%' AND EXISTS (SELECT FROM statement_line WHERE procedure_id = procedure.id))
            ON CONFLICT DO NOTHING""";

    /** A figure that is not the sum of its lines rests on an answer, or on a line that has gone. Any file may change it. */
    private static final String UNSHOWN = """
            INSERT INTO exposure_due
            SELECT procedure_id, line_id, channel FROM exposure
            WHERE channel = ? AND bank <> coalesce(CASE line_id
                WHEN 0 THEN (SELECT sum(amount) FROM statement_line line WHERE line.procedure_id = exposure.procedure_id)
                ELSE (SELECT amount FROM statement_line line WHERE line.id = exposure.line_id AND line.procedure_id IS NULL) END, 0)
            ON CONFLICT DO NOTHING""";

    private static final String EXPLAIN = """
            WITH changed AS (
                UPDATE difference SET explained = true
                WHERE channel = ? AND NOT explained AND (procedure_id, line_id, kind) IN (
                    SELECT procedure_id, line_id, kind FROM difference WHERE channel = ? AND NOT explained
                    EXCEPT SELECT procedure_id, line_id, kind FROM verdict)
                RETURNING procedure_id, line_id, channel)
            INSERT INTO exposure_due SELECT * FROM changed ON CONFLICT DO NOTHING""";

    /** A reconciliation has the differences of its days and of its lines, and those that it brought to light. */
    private static final String LINK = """
            INSERT INTO reconciliation_difference
            SELECT ?, id FROM (
                SELECT id FROM difference WHERE channel = ? AND NOT explained AND (day BETWEEN ? AND ? OR (procedure_id, line_id) IN (SELECT * FROM brought_to_light))
                UNION SELECT difference.id FROM difference JOIN shown USING (procedure_id) WHERE NOT explained
                UNION SELECT difference.id FROM difference JOIN shown ON line_id = shown.id
                WHERE shown.procedure_id IS NULL AND NOT explained) own""";

    private static final String COUNT = """
            SELECT count(*), count(*) FILTER (WHERE first_shown),
                count(*) FILTER (WHERE procedure_id IS NOT NULL AND differs IS NULL)
            FROM shown LEFT JOIN (SELECT procedure_id, true AS differs FROM verdict WHERE procedure_id <> 0) judged
                USING (procedure_id)""";

    /** A file's lines. A sum counts once for each of its payments. */
    record Count(long lines, long newLines, long matched) {}

    private final BulkSession session;
    private final String channel;
    private final String house;
    private final Duration grace;

    DifferenceFinder(BulkSession session, String channel, Duration grace) {
        this.session = session;
        this.channel = channel;
        this.house = Book.bank(channel).name();
        this.grace = grace;
        session.execute(TABLES);
    }

    void suspect(ProcedureId... ids) {
        session.execute(
                "INSERT INTO suspect SELECT unnest(?) ON CONFLICT DO NOTHING",
                Stream.of(ids).mapToLong(ProcedureId::value).toArray());
    }

    void suspectDays(LocalDate first, LocalDate last) {
        session.execute(UNEVEN, channel, first, last, house, startOf(first), startOf(last.plusDays(1)), house);
    }

    /** What the last statements before a gap have carried forward is due now. */
    void suspectLastDaysBefore(LocalDate first) {
        session.list(
                        "SELECT DISTINCT max(day) FROM statement_day WHERE channel = ? AND day < ? GROUP BY ccy HAVING max(day) < ?",
                        cells -> cells.value(LocalDate.class),
                        channel,
                        first,
                        first.minusDays(1))
                .forEach(day -> suspectDays(day, day));
    }

    /** Records the differences, and leaves in the table {@code gap} what lies between bank and books after a day. */
    void run(LocalDate day) {
        Map<Map.Entry<LocalDate, String>, Instant> until = new HashMap<>();
        session.each(
                "SELECT day, ccy, max(until) FROM statement_day WHERE channel = ? GROUP BY 1, 2",
                cells -> until.put(Map.entry(cells.value(LocalDate.class), cells.text()), cells.time()),
                channel);
        var coverage = new CoveredDays(until, grace);
        session.execute(STILL_OUT, channel, channel, channel);

        FiledBatches.split(session, channel);
        new LineAssignment(session, channel).run();
        session.execute(CREDITED_ELSEWHERE);
        for (long[] ids = suspectsAfter(0); ids.length > 0; ids = suspectsAfter(ids[ids.length - 1])) {
            judge(comparisons(ids), coverage, day);
        }
        judgeUnmatched(coverage, day);
        session.execute("ANALYZE verdict");
        session.execute(CORRECTED);
        session.execute(RECORD, channel);
        session.execute(EXPOSED, channel);
        session.execute(UNSHOWN, channel);
        session.execute(EXPLAIN, channel, channel);
        session.execute("INSERT INTO bank_date SELECT * FROM redated ON CONFLICT DO NOTHING");
    }

    /** Returns the number of the reconciliation's differences. */
    long link(long reconciliation, Reconciliation.Request request) {
        if (!session.one("SELECT EXISTS (SELECT FROM verdict)", Cells::bool)) {
            return 0;
        }
        session.execute("SET LOCAL enable_nestloop = off");
        long linked = session.execute(LINK, reconciliation, channel, request.firstDay(), request.lastDay());
        session.execute("SET LOCAL enable_nestloop = on");
        return linked;
    }

    Count count() {
        session.execute("SET LOCAL enable_nestloop = off");
        Count count = session.one(COUNT, cells -> new Count(cells.int8(), cells.int8(), cells.int8()));
        session.execute("SET LOCAL enable_nestloop = on");
        return count;
    }

    static Instant startOf(LocalDate day) {
        return day.atStartOfDay(TradingDay.HONG_KONG).toInstant();
    }

    private long[] suspectsAfter(long id) {
        return session
                .list(
                        "SELECT procedure_id FROM suspect WHERE procedure_id > ? ORDER BY 1 LIMIT " + AT_ONCE,
                        Cells::int8,
                        id)
                .stream()
                .mapToLong(Long::longValue)
                .toArray();
    }

    /** Adjustments and opening balances have no channel: they move the house account with no transfer behind them. */
    private List<Comparison> comparisons(long[] ids) {
        Map<Long, List<Leg>> legs = new HashMap<>();
        Map<Long, List<Shown.Line>> lines = new HashMap<>();
        session.each(
                LEGS,
                cells -> legs.computeIfAbsent(cells.int8(), id -> new ArrayList<>())
                        .add(new Leg(cells.time(), cells.int8())),
                house,
                ids);
        session.each(
                "SELECT procedure_id, day, late, amount, ccy FROM statement_line WHERE procedure_id = ANY(?) ORDER BY day, id",
                cells -> lines.computeIfAbsent(cells.int8(), id -> new ArrayList<>())
                        .add(line(cells)),
                ids);
        return session
                .list(ProcedureTable.SELECT + " WHERE id = ANY(?) AND channel = ?", ProcedureTable::read, ids, channel)
                .stream()
                .map(procedure -> new Comparison(
                        procedure,
                        legs.getOrDefault(procedure.id().value(), List.of()),
                        lines.getOrDefault(procedure.id().value(), List.of())))
                .toList();
    }

    private void judge(List<Comparison> comparisons, CoveredDays coverage, LocalDate day) {
        record(comparisons.stream()
                .filter(one -> !SettleFromStatement.pays(one.procedure(), one.lines()))
                .map(one -> one.difference(coverage))
                .filter(Objects::nonNull)
                .toList());
        try (BulkSession.Copy gaps = session.copyInto("gap")) {
            for (Comparison one : comparisons) {
                one.gapAfter(day)
                        .forEach((ccy, amount) -> gaps.row(one.procedure().id(), 0, amount, ccy, one.reference()));
            }
        }
        try (BulkSession.Copy redated = session.copyInto("redated")) {
            for (Comparison one : comparisons) {
                LocalDate bankDate = one.otherBankDate();
                if (bankDate != null && !bankDate.equals(BankProgress.of(one.procedure()).bankDate)) {
                    redated.row(one.procedure().id(), bankDate);
                }
            }
        }
    }

    private void judgeUnmatched(CoveredDays coverage, LocalDate day) {
        List<Difference> page = new ArrayList<>();
        session.each(
                """
                SELECT day, late, amount, ccy, coalesce(reference, bank_reference, ''), id, bank_reference, narrative, counterparty
                FROM statement_line WHERE procedure_id IS NULL AND channel = ?""",
                cells -> {
                    Shown.Line line = line(cells);
                    String reference = cells.text();
                    var theirs = new Difference.Theirs(
                            cells.int8(), line.day(), cells.optionalText(), cells.optionalText(), cells.optionalText());
                    LocalDate due = line.day().plusDays(line.late() ? 1 : 0);
                    if (!line.late() || coverage.reaches(due, line.amount().ccy())) {
                        page.add(new Difference(
                                Difference.Kind.BANK_ONLY, channel, due, reference, line.amount(), null, null, theirs));
                    }
                    if (page.size() == AT_ONCE) {
                        record(page);
                        page.clear();
                    }
                },
                channel);
        record(page);
        session.execute("""
                INSERT INTO gap SELECT 0, id, amount, ccy, coalesce(reference, bank_reference) FROM statement_line
                WHERE procedure_id IS NULL AND channel = ? AND day <= ?""", channel, day);
    }

    private void record(List<Difference> differences) {
        try (BulkSession.Copy verdicts = session.copyInto("verdict")) {
            for (Difference one : differences) {
                Difference.Ours ours = one.ours();
                verdicts.row(
                        ours == null ? 0 : ours.id().value(),
                        one.theirs() == null ? 0 : one.theirs().id(),
                        ours == null ? 0 : ours.version(),
                        one.day(),
                        Wire.name(one.kind()),
                        StoredJson.write(one));
            }
        }
    }

    private static Shown.Line line(Cells cells) {
        return new Shown.Line(
                cells.value(LocalDate.class), cells.bool(), new Money(cells.int8(), Currency.of(cells.text())));
    }
}
