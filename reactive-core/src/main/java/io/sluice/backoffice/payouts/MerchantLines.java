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
    private static final String JOINED = "posting JOIN procedure ON procedure.id = procedure_id";
    private static final String BUCKETS = "('available', 'frozen')";

    static final String SALE =
            "(biz_type IN ('transfer', 'split') AND to_book = 'available' AND from_book NOT IN " + BUCKETS + ")";
    static final String REFUND =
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

    /** For {@code sluice verify}: each row is a finding about a payout, or about a schedule's marks. */
    public static String faults() {
        return """
                WITH payout AS (
                    SELECT account_id, terms, (terms ->> 'withdrawal')::bigint AS withdrawal, terms ->> 'carried_into' IS NULL AS live
                    FROM document, LATERAL (SELECT body::jsonb AS terms) parsed WHERE kind = 'payout'),
                span AS (
                    SELECT account_id, withdrawal, live, part, (terms ->> 'starts_at')::timestamptz AS starts_at,
                           (one ->> 'after')::bigint AS after, (one ->> 'through')::bigint AS through
                    FROM payout, unnest(ARRAY['sales', 'refunds']) part, jsonb_array_elements(terms -> part -> 'spans') one),
                due AS (
                    SELECT withdrawal, sum(line.amount) AS amount FROM span, LATERAL (
                        SELECT CASE part WHEN 'sales' THEN 1 ELSE -1 END * posting.amount AS amount FROM %s
                        WHERE posting.account_id = span.account_id AND batch_id > after AND batch_id <= through
                          AND posting.created_at >= starts_at AND CASE part WHEN 'sales' THEN %s ELSE %s END) line
                    GROUP BY withdrawal)
                SELECT format('Payout %%s: its lines come to %%s minor units, and its withdrawal to %%s', withdrawal, due.amount, procedure.amount)
                FROM payout LEFT JOIN due USING (withdrawal) LEFT JOIN procedure ON procedure.id = withdrawal
                WHERE NOT coalesce(coalesce(due.amount, 0) - coalesce((terms ->> 'disputed')::bigint, 0)
                - coalesce((terms ->> 'charges')::bigint, 0) = procedure.amount
                    AND procedure.account_id = payout.account_id, false)
                UNION ALL
                SELECT format('Payout %%s: its lines were settled again, though its withdrawal did not fail', withdrawal)
                FROM payout JOIN procedure ON procedure.id = withdrawal WHERE NOT live AND reason_code IS NULL
                    AND NOT EXISTS (SELECT FROM exposure WHERE procedure_id = withdrawal)
                UNION ALL
                SELECT format('The schedule of account %%s: disputed is %%s minor units, and its payouts have left out %%s', account_id, kept, left_out)
                FROM (SELECT account_id, coalesce((body::jsonb ->> 'disputed')::numeric, 0) AS kept FROM document WHERE kind = 'schedule') schedule
                LEFT JOIN (SELECT account_id, sum((terms ->> 'disputed')::numeric) AS amount FROM payout WHERE live GROUP BY account_id) paid
                    USING (account_id), coalesce(amount, 0) left_out
                WHERE kept <> left_out
                UNION ALL
                SELECT format('Account %%s: its %%s are not each in exactly one payout', account_id, part)
                FROM (SELECT account_id, part, (body::jsonb ->> (part || '_through'))::bigint AS mark
                      FROM document, unnest(ARRAY['sales', 'refunds']) part WHERE kind = 'schedule') schedule
                FULL JOIN (SELECT account_id, part, range_agg(int8range(after, through)) AS covered, sum(through - after) AS length
                           FROM span WHERE live GROUP BY account_id, part) spans USING (account_id, part)
                WHERE mark IS DISTINCT FROM coalesce(length, 0) OR covered <> int8multirange(int8range(0, mark))""".formatted(JOINED, SALE, REFUND);
    }

    private static String ranges(Payout.Lines lines) {
        return lines.spans().stream()
                .map(span -> "(" + span.after() + "," + span.through() + "]")
                .collect(Collectors.joining(",", "{", "}"));
    }
}
