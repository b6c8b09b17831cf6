package io.sluice.backoffice.payouts;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.payments.merchant.Schedule;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** A merchant's lines. A sale is what a transfer or a split brought it, and a refund is what it gave back. */
public final class MerchantLines {
    public static final String JOINED = "posting JOIN procedure ON procedure.id = procedure_id";
    private static final String BUCKETS = "('available', 'frozen')";

    public static final String SALE =
            "(biz_type IN ('transfer', 'split') AND to_book = 'available' AND from_book NOT IN " + BUCKETS + ")";
    public static final String REFUND =
            "(biz_type = 'refund' AND from_book IN " + BUCKETS + " AND to_book NOT IN " + BUCKETS + ")";

    /** One account's commits are numbered under its lock, so none can appear behind the last one that is visible. */
    private static final String NEW_LINES = """
            SELECT last, lines.* FROM (
                SELECT max(batch_id) AS last FROM posting WHERE account_id = $1 AND batch_id > $2 AND created_at < $4) span, LATERAL (
                SELECT count(*), sum(posting.amount)::bigint FROM %s
                WHERE posting.account_id = $1 AND batch_id > $2 AND batch_id <= last AND posting.created_at >= $3 AND %s) lines""";

    /** One line of a payout's statement. A refund's amount is negative. */
    public record Line(
            ProcedureId procedureId,
            String bizType,
            @Nullable String orderId,
            Money amount,
            Instant createdAt) {}

    private MerchantLines() {}

    /** Those of a kind that are in no payout yet, and older than a moment. */
    static Mono<Payout.Lines> after(Statements database, Schedule schedule, String kind, long commit, Instant before) {
        return database.first(
                NEW_LINES.formatted(JOINED, kind),
                Cells.reading(cells -> {
                    long last = cells.int8();
                    return last == 0
                            ? Payout.Lines.NONE
                            : new Payout.Lines(List.of(new Payout.Span(commit, last)), cells.int8(), cells.int8());
                }),
                schedule.accountId().value(),
                commit,
                schedule.startsAt(),
                before);
    }

    /** Oldest first. */
    public static Mono<Page<Line>> of(Statements database, Payout payout, Page.Request page) {
        List<Payout.Span> spans = Stream.concat(payout.sales().spans().stream(), payout.refunds().spans().stream())
                .toList();
        Search search = new Search()
                .where("posting.account_id = ?", payout.accountId().value())
                .where("posting.created_at >= ?", payout.startsAt())
                .where(
                        "batch_id > ?",
                        spans.stream().mapToLong(Payout.Span::after).min().orElse(0))
                .where(
                        "batch_id <= ?",
                        spans.stream().mapToLong(Payout.Span::through).max().orElse(0))
                .where(
                        "(%s AND batch_id <@ ?::text::int8multirange OR %s AND batch_id <@ ?::text::int8multirange)"
                                .formatted(SALE, REFUND),
                        ranges(payout.sales()),
                        ranges(payout.refunds()));
        if (page.cursor() != null) {
            search.where("(batch_id, ordinal) > (?, ?)", page.after(0, 2), requireNonNull(page.after(1, 2)));
        }
        String select =
                "SELECT procedure_id, biz_type, business_key, CASE biz_type WHEN 'refund' THEN -1 ELSE 1 END * posting.amount,"
                        + " posting.created_at, batch_id, ordinal FROM " + JOINED;
        return search.page(
                database,
                select,
                "batch_id, ordinal",
                page.limit(),
                cells -> new Page.Entry<>(
                        new Line(
                                new ProcedureId(cells.int8()),
                                cells.text(),
                                cells.optionalText(),
                                new Money(cells.int8(), payout.ccy()),
                                cells.time()),
                        cells.int8() + "-" + cells.int4()));
    }

    private static String ranges(Payout.Lines lines) {
        return lines.spans().stream()
                .map(span -> "(" + span.after() + "," + span.through() + "]")
                .collect(Collectors.joining(",", "{", "}"));
    }
}
