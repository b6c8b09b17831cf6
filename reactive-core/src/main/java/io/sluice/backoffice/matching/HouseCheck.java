package io.sluice.backoffice.matching;

import io.sluice.backoffice.matching.Reconciliation.HouseBalance;
import io.sluice.backoffice.statements.StatementSummary;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.ledger.Book;
import io.sluice.storage.sql.BulkSession;
import java.time.Instant;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Holds a bank's house account against the statement's closing balances, and lists the items in between. */
final class HouseCheck {
    /** An adjustment counts against the movement whose case it names, or else is an item of its own. */
    private static final String ITEMS = """
            INSERT INTO reconciliation_item (reconciliation_id, ordinal, procedure_id, line_id, ccy, amount, reference)
            SELECT ?, row_number() OVER (ORDER BY procedure_id, line_id), procedure_id, line_id, ccy, sum(amount), min(reference)
            FROM (SELECT * FROM gap
                  UNION ALL
                  SELECT coalesce(exposure.procedure_id, settled.procedure_id, procedure.id), coalesce(line_id, 0),
                         amount * ((terms #>> '{to,book}' = ?)::int - (terms #>> '{from,book}' = ?)::int),
                         replace(ccy, 'CNY', 'CNH'), NULL
                  FROM procedure CROSS JOIN LATERAL (SELECT details::json AS terms) parsed
                      LEFT JOIN operations_case settled ON settled.id = terms ->> 'case_id'
                      LEFT JOIN exposure ON exposure.id = settled.exposure
                  WHERE biz_type = 'adjustment' AND decided_state(state, progress) = 'end_ok/booked'
                      AND coalesce((progress::json ->> 'state_since')::timestamptz, updated_at) < ?) parts
            GROUP BY procedure_id, line_id, ccy HAVING sum(amount) <> 0""";

    private static final String HOUSE = """
            SELECT replace(ccy, 'CNY', 'CNH'), sum(CASE WHEN from_book = ? THEN amount ELSE -amount END)::bigint
            FROM turnover(?) WHERE ? IN (from_book, to_book) GROUP BY ccy""";

    private HouseCheck() {}

    static List<HouseBalance> run(
            BulkSession session,
            long reconciliation,
            String channel,
            LocalDate day,
            List<StatementSummary> statements) {
        return run(session, reconciliation, channel, day, closing(statements));
    }

    /** Holds the closing balances that a reconciliation had against the lines that stand now. */
    static List<HouseBalance> again(
            BulkSession session, long reconciliation, String channel, LocalDate day, List<HouseBalance> before) {
        session.execute("DELETE FROM reconciliation_item WHERE reconciliation_id = ?", reconciliation);
        Map<String, Long> closing = new TreeMap<>();
        before.forEach(
                one -> closing.put(one.closing().ccy().code(), one.closing().minorUnits()));
        return run(session, reconciliation, channel, day, closing);
    }

    private static List<HouseBalance> run(
            BulkSession session, long reconciliation, String channel, LocalDate day, Map<String, Long> closing) {
        String house = Book.bank(channel).name();
        Instant end = DifferenceFinder.startOf(day.plusDays(1));
        session.execute(ITEMS, reconciliation, house, house, end);
        if (closing.isEmpty()) {
            return List.of();
        }
        Map<String, Long> booked = sums(session, HOUSE, house, day, house);
        Map<String, Long> between = sums(
                session,
                "SELECT ccy, sum(amount)::bigint FROM reconciliation_item WHERE reconciliation_id = ? GROUP BY ccy",
                reconciliation);
        return closing.entrySet().stream()
                .map(balance -> {
                    Currency ccy = Currency.of(balance.getKey());
                    return new HouseBalance(
                            new Money(balance.getValue(), ccy),
                            new Money(booked.getOrDefault(ccy.code(), 0L), ccy),
                            new Money(between.getOrDefault(ccy.code(), 0L), ccy));
                })
                .toList();
    }

    /** By currency, over the file's accounts. Of an account's pages or days, the last one counts. */
    private static Map<String, Long> closing(List<StatementSummary> statements) {
        Map<String, Money> last = new HashMap<>();
        for (StatementSummary statement : statements) {
            if (statement.closing() != null) {
                last.put(
                        statement.ccy() + statement.account(),
                        statement.closing().asReconciled());
            }
        }
        Map<String, Long> sums = new TreeMap<>();
        last.values().forEach(balance -> sums.merge(balance.ccy().code(), balance.minorUnits(), Long::sum));
        return sums;
    }

    private static Map<String, Long> sums(BulkSession session, String sql, Object... values) {
        Map<String, Long> sums = new HashMap<>();
        session.each(sql, cells -> sums.merge(cells.text(), cells.int8(), Long::sum), values);
        return sums;
    }
}
