package io.sluice.backoffice.books;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Label;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Terms;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.PostingRow;
import io.sluice.storage.store.ProcedureTable;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * One page of an account's postings over some days, newest first. The period is a run of the account's postings in the
 * order of their commits, and each carries the balance that it leaves. So its changes add up to the difference between
 * its two balances, even if a clock was wrong.
 */
public record AccountStatement(Balance opening, Balance closing, Page<Entry> entries) {
    private static final String SELECT = "SELECT " + PostingRow.COLUMNS.names() + " FROM posting";

    /** A journal may have equal legs with different labels. Only their order tells their postings apart. */
    private static final String SELECT_COUNTED = """
            SELECT %s, CASE WHEN (SELECT biz_type FROM procedure WHERE id = procedure_id) = 'journal' THEN (
                SELECT count(*)::int FROM posting earlier
                WHERE (account_id, batch_id, procedure_id, from_book, to_book, amount) = (posting.account_id, posting.batch_id,
                       posting.procedure_id, posting.from_book, posting.to_book, posting.amount)
                  AND ordinal < posting.ordinal) ELSE 0 END
            FROM posting""".formatted(PostingRow.COLUMNS.names());

    private static final String NEWEST_FIRST = "batch_id DESC, ordinal DESC";

    /** A cursor holds the last posting seen, and the period's last, so that every page has the same closing balance. */
    private static final int CURSOR_PARTS = 4;

    /** Each may be a journal of a thousand legs. */
    private static final int PROCEDURES_AT_ONCE = 50;

    /**
     * Which postings are wanted. Both days are included, and one that is null leaves that end open.
     *
     * @param bucketMoves false leaves out what only moves between the account's own buckets
     */
    public record Period(
            @Nullable LocalDate first, @Nullable LocalDate last, boolean bucketMoves) {}

    private record Counted(Posting posting, int earlierAlike) {}

    /** A posting, with what a reader needs of the Procedure that made it. */
    public record Entry(
            Posting posting, BizType bizType, @Nullable String businessKey, Label label) {
        private static Entry of(Counted one, Terms terms) {
            return new Entry(
                    one.posting(),
                    terms.bizType(),
                    terms.businessKey(),
                    Label.of(terms, one.posting(), one.earlierAlike()));
        }

        /** What it adds to the account's total, in minor units. */
        public long change() {
            return posting.after().total() - posting.before().total();
        }

        /** Its Procedure's {@code biz_type}, unless it is something that a customer would not call by that name. */
        public String type() {
            boolean withdrawal = bizType == BizType.CASH_WITHDRAW;
            if (change() == 0) {
                return "bucket_move";
            }
            if (posting.from().equals(Book.OUTSIDE) || posting.to().equals(Book.OUTSIDE)) {
                return "outside";
            }
            if (withdrawal && (posting.from().equals(Book.FEES) || posting.to().equals(Book.FEES))) {
                return "fee";
            }
            boolean backwards = withdrawal ? posting.from().atBank() : bizType == BizType.CASH_DEPOSIT && change() < 0;
            return backwards ? "reversal" : Wire.name(bizType);
        }
    }

    public static Mono<AccountStatement> read(
            Statements database, AccountId account, Period period, Page.Request page) {
        Search upToEnd = page.cursor() == null
                ? of(account).where("created_at < ?", period.last() == null ? null : Books.endOf(period.last()))
                : of(account)
                        .where(
                                "(batch_id, ordinal) <= (?, ?)",
                                page.after(2, CURSOR_PARTS),
                                requireNonNull(page.after(3, CURSOR_PARTS)));
        return newest(database, upToEnd)
                .flatMap(last -> lastBefore(database, account, period.first(), last)
                        .flatMap(before -> entries(
                                        database, account, before.orElse(null), last, period.bucketMoves(), page)
                                .map(entries -> new AccountStatement(
                                        before.map(PostingRow::after).orElse(Balance.ZERO), last.after(), entries))))
                .defaultIfEmpty(new AccountStatement(Balance.ZERO, Balance.ZERO, new Page<>(List.of(), null)));
    }

    private static Mono<Optional<PostingRow>> lastBefore(
            Statements database, AccountId account, @Nullable LocalDate first, PostingRow last) {
        Mono<PostingRow> found = first == null
                ? Mono.empty()
                : newest(database, upTo(account, last).where("created_at < ?", TradingDay.beginningOf(first)));
        return found.singleOptional();
    }

    private static Mono<Page<Entry>> entries(
            Statements database,
            AccountId account,
            @Nullable PostingRow before,
            PostingRow last,
            boolean bucketMoves,
            Page.Request page) {
        Search search = upTo(account, last);
        if (before != null) {
            search.where("(batch_id, ordinal) > (?, ?)", before.batchId(), before.ordinal());
        }
        if (page.cursor() != null) {
            search.where(
                    "(batch_id, ordinal) < (?, ?)",
                    page.after(0, CURSOR_PARTS),
                    requireNonNull(page.after(1, CURSOR_PARTS)));
        }
        if (!bucketMoves) {
            search.where("NOT ARRAY[from_book, to_book] <@ '{available,frozen,in_transit}'");
        }
        return search.page(database, SELECT_COUNTED, NEWEST_FIRST, page.limit(), cells -> {
                    PostingRow row = PostingRow.read(cells);
                    return new Page.Entry<>(new Counted(row.posting(), cells.int4()), place(row) + "-" + place(last));
                })
                .flatMap(postings -> withTerms(database, postings));
    }

    private static Mono<Page<Entry>> withTerms(Statements database, Page<Counted> postings) {
        return Flux.fromIterable(postings.data())
                .buffer(PROCEDURES_AT_ONCE)
                .concatMap(some -> withTerms(database, some))
                .collectList()
                .map(entries -> new Page<>(entries, postings.nextCursor()));
    }

    private static Flux<Entry> withTerms(Statements database, List<Counted> postings) {
        return ProcedureTable.find(
                        database,
                        postings.stream()
                                .map(one -> new ProcedureId(one.posting().procedureId()))
                                .toList())
                .map(found ->
                        found.stream().collect(Collectors.toMap(one -> one.id().value(), Procedure::terms)))
                .flatMapIterable(terms -> postings.stream()
                        .map(one -> Entry.of(
                                one, requireNonNull(terms.get(one.posting().procedureId()))))
                        .toList());
    }

    private static Mono<PostingRow> newest(Statements database, Search search) {
        return search.page(database, SELECT, NEWEST_FIRST, 1, cells -> new Page.Entry<>(PostingRow.read(cells), ""))
                .flatMap(found -> Mono.justOrEmpty(found.data().stream().findFirst()));
    }

    /** Of two batches that post to one account, the later has the higher id. */
    private static Search upTo(AccountId account, PostingRow last) {
        return of(account).where("(batch_id, ordinal) <= (?, ?)", last.batchId(), last.ordinal());
    }

    private static Search of(AccountId account) {
        return new Search().where("account_id = ?", account.value());
    }

    private static String place(PostingRow row) {
        return row.batchId() + "-" + row.ordinal();
    }
}
