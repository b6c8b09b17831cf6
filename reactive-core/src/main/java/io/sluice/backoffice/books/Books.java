package io.sluice.backoffice.books;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.PostingRow;
import java.math.BigDecimal;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Sums the postings. A posting debits the book that it leaves, and credits the one that it enters. */
public final class Books {
    /** All that has moved up to the end of the day {@code $1}, with a row for each side. */
    static final String SIDES =
            "turnover($1), LATERAL (VALUES (from_book, amount, 0), (to_book, 0, amount)) sides (book, debit, credit)";

    private static final String SUMS =
            "SELECT ccy, book, sum(debit) AS debits, sum(credit) AS credits FROM " + SIDES + " GROUP BY 1, 2";

    private static final String HOUSE_ACCOUNTS = """
            SELECT *, greatest(debits - credits, 0) FROM (%s) sums
            WHERE book NOT IN ('available', 'frozen', 'in_transit') ORDER BY 1, 2""".formatted(SUMS);

    /** No other bucket can be below zero. */
    private static final String TRIAL_BALANCE = """
            SELECT sums.*, CASE book WHEN 'available' THEN coalesce(overdrawn, 0) ELSE greatest(debits - credits, 0) END
            FROM (%s) sums LEFT JOIN (%s) debtors USING (ccy) ORDER BY 1, 2""".formatted(SUMS, Debtors.BY_CURRENCY);

    /** Deposits in review lie in suspense with no case. */
    private static final String SUSPENSE = """
            SELECT * FROM (
                SELECT id AS case_id, coalesce(procedure_id, 0), (parsed #>> '{item,open,minor_units}')::bigint,
                       parsed #>> '{item,open,ccy}', (parsed ->> 'first_seen_at')::timestamptz AS since, parsed #>> '{finding,summary}', parsed ->> 'owner'
                FROM operations_case, LATERAL (SELECT body::json AS parsed) json
                WHERE open AND (parsed #>> '{item,on_suspense}')::boolean
                UNION ALL
                SELECT NULL, procedure.id, amount, ccy, opened_at, 'A deposit waits for its review.', assignee
                FROM procedure JOIN review ON review.id = progress::json ->> 'confirmation'
                WHERE procedure.state = 'new/manual_confirm' AND procedure.state NOT LIKE 'end\\_ok/%' AND biz_type = 'cash_deposit') items
            ORDER BY since""";

    /**
     * Everything that has left and entered one book. The customers' buckets are summed over all accounts.
     *
     * @param debitBalance the sum of the balances in it that are below zero, without its sign
     */
    public record Turnover(Currency ccy, Book book, BigDecimal debits, BigDecimal credits, BigDecimal debitBalance) {
        public BigDecimal balance() {
            return credits.subtract(debits);
        }

        /** The sum of the balances in it that are above zero. */
        public BigDecimal creditBalance() {
            return balance().add(debitBalance);
        }

        public Turnover plus(Turnover more) {
            return new Turnover(
                    ccy, book, debits.add(more.debits), credits.add(more.credits), debitBalance.add(more.debitBalance));
        }
    }

    /** Money on the suspense account, or owed to it if it is negative. */
    public record SuspenseItem(
            @Nullable String caseId,
            long procedureId,
            Money amount,
            Instant since,
            String summary,
            @Nullable String owner) {}

    private Books() {}

    public static Mono<List<Turnover>> trialBalance(Statements database, LocalDate day) {
        return database.query(TRIAL_BALANCE, Cells.reading(Books::turnover), day, endOf(day));
    }

    /** The same rows without the customers', for which no account is read. */
    public static Mono<List<Turnover>> houseAccounts(Statements database, LocalDate day) {
        return database.query(HOUSE_ACCOUNTS, Cells.reading(Books::turnover), day);
    }

    /** At the end of a day. */
    public static Mono<Balance> balance(Statements database, AccountId account, LocalDate day) {
        return database.first(
                        Debtors.lastPosting("$1", "$2"),
                        Cells.reading(cells -> new Balance(cells.int8(), cells.int8(), cells.int8())),
                        account.value(),
                        endOf(day))
                .defaultIfEmpty(Balance.ZERO);
    }

    /** A house account's postings over some days, oldest first. */
    public static Mono<Page<Posting>> entries(
            Statements database,
            Book book,
            @Nullable Currency ccy,
            LocalDate first,
            LocalDate last,
            Page.Request page) {
        Search search = new Search()
                .where("? IN (from_book, to_book)", book.name())
                .where("ccy = ?", ccy == null ? null : ccy.code())
                .where("created_at >= ? AND created_at < ?", endOf(first.minusDays(1)), endOf(last));
        if (page.cursor() != null) {
            Instant after = Instant.ofEpochMilli(requireNonNull(page.after(0, 3))
                    % Instant.parse("9999-01-01T00:00:00Z").toEpochMilli());
            search.where(
                    "created_at >= ? AND (created_at, batch_id, ordinal) > (?, ?, ?)",
                    after,
                    after,
                    requireNonNull(page.after(1, 3)),
                    requireNonNull(page.after(2, 3)));
        }
        return search.page(
                database,
                "SELECT " + PostingRow.COLUMNS.names() + " FROM posting",
                "created_at, batch_id, ordinal",
                page.limit(),
                cells -> {
                    PostingRow row = PostingRow.read(cells);
                    return new Page.Entry<>(
                            row.posting(), row.createdAt().toEpochMilli() + "-" + row.batchId() + "-" + row.ordinal());
                });
    }

    /** What makes up the suspense account now, oldest first. */
    public static Mono<List<SuspenseItem>> suspense(Statements database) {
        return database.query(
                SUSPENSE,
                Cells.reading(cells -> new SuspenseItem(
                        cells.optionalText(),
                        cells.int8(),
                        new Money(cells.int8(), Currency.of(cells.text())),
                        cells.time(),
                        cells.text(),
                        cells.optionalText())));
    }

    private static Turnover turnover(Cells cells) {
        Currency ccy = Currency.of(cells.text());
        Supplier<BigDecimal> next = () -> cells.value(BigDecimal.class).movePointLeft(ccy.decimals());
        return new Turnover(ccy, new Book(cells.text()), next.get(), next.get(), next.get());
    }

    static Instant endOf(LocalDate day) {
        return day.plusDays(1).atStartOfDay(TradingDay.HONG_KONG).toInstant();
    }
}
