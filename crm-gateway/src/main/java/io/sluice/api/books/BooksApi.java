package io.sluice.api.books;

import io.sluice.api.accounts.AccountView;
import io.sluice.api.accounts.AccountView.BalanceView;
import io.sluice.api.accounts.AccountViews;
import io.sluice.backoffice.books.Books;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.CsvReport;
import io.sluice.http.Fields;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.storage.archive.ArchivedTime;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.AccountTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.math.BigDecimal;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1")
@Tag(name = "Month end", description = "A date means the end of that day in Hong Kong. With none, it is today so far.")
class BooksApi {
    private static final List<Integer> AGE_BANDS_DAYS = List.of(1, 7, 30, 90);

    @Schema(name = "TrialBalanceRow", description = "balance is credits less debits, so money at a bank is negative")
    record TurnoverView(
            String ccy,
            String account,
            String debits,
            String credits,
            String balance,

            @Schema(description = "The balances below zero: for available, the overdrawn customers'")
            String debitBalance,

            @Schema(description = "The balances above zero, never netted against those")
            String creditBalance) {
        static TurnoverView of(Books.Turnover one) {
            return new TurnoverView(
                    one.ccy().code(),
                    one.book().name(),
                    one.debits().toPlainString(),
                    one.credits().toPlainString(),
                    one.balance().toPlainString(),
                    one.debitBalance().toPlainString(),
                    one.creditBalance().toPlainString());
        }
    }

    record TrialBalance(
            String date,
            List<TurnoverView> data,

            @Schema(description = "One row for each currency")
            List<TurnoverView> totals) {}

    record DatedBalance(String accountId, String date, String ccy, BalanceView balance) {}

    @Schema(name = "HouseEntry", description = "amount is negative where money leaves this account")
    record HouseEntryView(
            String createdAt,
            String procedureId,
            @Nullable String accountId,
            String otherBook,
            String amount,
            String ccy) {
        static HouseEntryView of(Book book, Posting posting) {
            boolean leaves = posting.from().equals(book);
            Money amount = posting.amount();
            return new HouseEntryView(
                    Times.format(posting.createdAt()),
                    Long.toString(posting.procedureId()),
                    posting.accountId() == 0 ? null : Long.toString(posting.accountId()),
                    (leaves ? posting.to() : posting.from()).name(),
                    amount.ccy().format(leaves ? -amount.minorUnits() : amount.minorUnits()),
                    amount.ccy().code());
        }
    }

    @Schema(name = "SuspenseItem")
    record SuspenseView(
            @Nullable String caseId,
            @Nullable String procedureId,
            String amount,
            String ccy,
            String since,
            long ageDays,
            String band,
            @Nullable String owner,
            String summary) {}

    record AgeBand(String ccy, String band, long items, String amount) {}

    record SuspenseAgeing(List<SuspenseView> data, List<AgeBand> bands) {}

    private final Database database;
    private final InstantSource clock;

    BooksApi(Database database, InstantSource clock) {
        this.database = database;
        this.clock = clock;
    }

    @GetMapping("/trial-balance")
    @Operation(
            summary = "Read the trial balance, by currency and account",
            description = "The customers' three buckets are each summed over all accounts.")
    Mono<TrialBalance> readTrialBalance(@RequestParam @Nullable String date) {
        LocalDate day = day("date", date);
        return ArchivedTime.balances(database.readers(), day)
                .then(Books.trialBalance(database.readers(), day))
                .map(rows -> {
                    Map<String, Books.Turnover> totals = new TreeMap<>();
                    rows.forEach(row -> totals.merge(
                            row.ccy().code(),
                            new Books.Turnover(
                                    row.ccy(), new Book("total"), row.debits(), row.credits(), row.debitBalance()),
                            Books.Turnover::plus));
                    return new TrialBalance(
                            day.toString(),
                            rows.stream().map(TurnoverView::of).toList(),
                            totals.values().stream().map(TurnoverView::of).toList());
                });
    }

    @GetMapping("/trial-balance.csv")
    @Operation(summary = "Export the trial balance")
    ResponseEntity<Flux<byte[]>> exportTrialBalance(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor, @RequestParam @Nullable String date) {
        return CsvReport.of(
                "trial-balance-" + day("date", date),
                TurnoverView.class,
                page -> readTrialBalance(date).map(all -> new Page<>(all.data(), null)));
    }

    @GetMapping("/accounts/{id}/balance")
    @Operation(summary = "Read an account's balance as of a date")
    Mono<DatedBalance> readBalanceAsOf(@PathVariable String id, @RequestParam @Nullable String date) {
        LocalDate day = day("date", date);
        var accountId = new AccountId(Fields.inPath("account", id, Fields::id));
        Statements readers = database.readers();
        return Answers.orNotFound(AccountTable.find(readers, accountId), "account")
                .flatMap(account -> (day.equals(day("date", null))
                                ? new AccountViews(database, clock).of(account).map(AccountView::balance)
                                : ArchivedTime.balances(readers, day)
                                        .then(Books.balance(readers, accountId, day))
                                        .map(past -> BalanceView.of(past, account.ccy())))
                        .map(balance -> new DatedBalance(
                                id, day.toString(), account.ccy().code(), balance)));
    }

    @GetMapping("/house-accounts")
    @Operation(summary = "List the house accounts with their balances as of a date")
    Mono<Page<TurnoverView>> listHouseAccounts(@RequestParam @Nullable String date) {
        return Books.houseAccounts(database.readers(), day("date", date))
                .map(rows -> new Page<>(rows, null).map(TurnoverView::of));
    }

    @GetMapping("/house-accounts/{name}/entries")
    @Operation(
            summary = "Read a house account's statement, oldest first",
            description = "name is such as bank:airstar, suspense or fees. from defaults to the first of to's month.")
    Mono<Page<HouseEntryView>> listHouseEntries(
            @PathVariable String name,
            @RequestParam @Nullable String ccy,
            @RequestParam @Nullable String from,
            @RequestParam @Nullable String to,
            Page.Request page) {
        var book = new Book(name);
        if (book.bucket() || !name.matches("[a-z_]+(:[a-z0-9_]+)?")) {
            throw Rejection.notFound("house account");
        }
        LocalDate last = day("to", to);
        LocalDate first = from == null ? last.withDayOfMonth(1) : day("from", from);
        return Books.entries(database.readers(), book, Fields.optional("ccy", ccy, Currency::of), first, last, page)
                .delaySubscription(ArchivedTime.days(database.readers(), first, last))
                .map(found -> found.map(posting -> HouseEntryView.of(book, posting)));
    }

    @GetMapping("/house-accounts/{name}/entries.csv")
    @Operation(summary = "Export a house account's statement")
    ResponseEntity<Flux<byte[]>> exportHouseEntries(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor,
            @PathVariable String name,
            @RequestParam @Nullable String ccy,
            @RequestParam @Nullable String from,
            @RequestParam @Nullable String to) {
        return CsvReport.of("house-account", HouseEntryView.class, page -> listHouseEntries(name, ccy, from, to, page));
    }

    @GetMapping("/suspense")
    @Operation(summary = "Read what lies in suspense now, oldest first, with totals by age")
    Mono<SuspenseAgeing> readSuspenseAgeing() {
        LocalDate today = day("date", null);
        return Books.suspense(database.readers()).map(items -> {
            List<SuspenseView> views =
                    items.stream().map(item -> view(item, today)).toList();
            Map<String, AgeBand> bands = new LinkedHashMap<>();
            views.forEach(item -> bands.merge(
                    item.ccy() + item.band(),
                    new AgeBand(item.ccy(), item.band(), 1, item.amount()),
                    (sum, more) -> new AgeBand(
                            sum.ccy(),
                            sum.band(),
                            sum.items() + 1,
                            new BigDecimal(sum.amount())
                                    .add(new BigDecimal(more.amount()))
                                    .toPlainString())));
            return new SuspenseAgeing(views, List.copyOf(bands.values()));
        });
    }

    @GetMapping("/suspense.csv")
    @Operation(summary = "Export the ageing of suspense")
    ResponseEntity<Flux<byte[]>> exportSuspenseAgeing(@By({Role.OPERATOR, Role.ADMIN}) Actor actor) {
        return CsvReport.of(
                "suspense", SuspenseView.class, page -> readSuspenseAgeing().map(all -> new Page<>(all.data(), null)));
    }

    private static SuspenseView view(Books.SuspenseItem item, LocalDate today) {
        long age = ChronoUnit.DAYS.between(TradingDay.dateAt(item.since()), today);
        String band = AGE_BANDS_DAYS.stream()
                .filter(days -> age <= days)
                .findFirst()
                .map(days -> "up_to_" + days)
                .orElse("over_" + Collections.max(AGE_BANDS_DAYS));
        return new SuspenseView(
                item.caseId(),
                item.procedureId() == 0 ? null : Long.toString(item.procedureId()),
                item.amount().decimal(),
                item.amount().ccy().code(),
                Times.format(item.since()),
                age,
                band,
                item.owner(),
                item.summary());
    }

    private LocalDate day(String field, @Nullable String text) {
        return day(field, text, clock);
    }

    /** Today, unless the caller has named a day. */
    static LocalDate day(String field, @Nullable String text, InstantSource clock) {
        return text == null ? TradingDay.dateAt(clock.instant()) : Fields.parsed(field, text, Fields::date);
    }
}
