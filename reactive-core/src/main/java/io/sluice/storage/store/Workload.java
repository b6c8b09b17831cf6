package io.sluice.storage.store;

import io.sluice.money.Currency;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Statements;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import reactor.core.publisher.Mono;

/** What waits for people, and the money that waits for banks. It reads only the small indexes of unfinished work. */
public final class Workload {
    /** Counting stops here, so that a flood of work cannot slow down the page that reports it. */
    public static final int MOST_COUNTED = 10_000;

    /** Word for word the condition of procedure_by_state, which lets the planner use that index. */
    private static final String UNFINISHED = "procedure WHERE state NOT LIKE 'end\\_ok/%' AND ";

    private static final String COUNTS = Stream.of(
                    "review WHERE state IN ('PENDING', 'ASSIGNED', 'ESCALATED')",
                    "review WHERE state = 'ASSIGNED' AND assignee = $1",
                    "procedure WHERE attention IS NOT NULL",
                    UNFINISHED + "state = 'pending/deduct_done'",
                    UNFINISHED + "state = 'pending/transfer_manual'",
                    "operations_case WHERE open",
                    "operations_case WHERE open AND priority = 'P0'",
                    "operations_case WHERE open AND kind = 'reconciliation'")
            .map(rows -> "(SELECT count(*) FROM (SELECT FROM %s LIMIT %d) counted)".formatted(rows, MOST_COUNTED))
            .collect(Collectors.joining(", ", "SELECT ", ""));

    private static final String IN_TRANSIT = "SELECT ccy, count(*), sum(amount + fee) FROM " + UNFINISHED + """
            biz_type = 'cash_withdraw'
            AND state IN ('pending/deduct_done', 'pending/transfer_auto', 'pending/transfer_manual', 'pending/return')
            GROUP BY ccy ORDER BY ccy""";

    /** How much is in each queue. */
    public record Counts(
            long reviews,
            long myReviews,
            long attention,
            long toPay,
            long beingPaid,
            long cases,
            long urgentCases,
            long differences) {}

    /** Withdrawals in one currency that are deducted, and that no bank has confirmed. */
    public record InTransit(Currency ccy, long procedures, BigDecimal amount) {}

    private Workload() {}

    public static Mono<Counts> count(Statements database, String person) {
        return database.first(
                COUNTS,
                Cells.reading(cells -> new Counts(
                        cells.int8(),
                        cells.int8(),
                        cells.int8(),
                        cells.int8(),
                        cells.int8(),
                        cells.int8(),
                        cells.int8(),
                        cells.int8())),
                person);
    }

    public static Mono<List<InTransit>> inTransit(Statements database) {
        return database.query(IN_TRANSIT, Cells.reading(cells -> {
            Currency ccy = Currency.of(cells.text());
            return new InTransit(
                    ccy, cells.int8(), cells.value(BigDecimal.class).movePointLeft(ccy.decimals()));
        }));
    }
}
