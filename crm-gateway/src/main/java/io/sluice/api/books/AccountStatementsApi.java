package io.sluice.api.books;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.sluice.api.accounts.AccountView.BalanceView;
import io.sluice.api.accounts.PostingView;
import io.sluice.backoffice.books.AccountStatement;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.Arguments;
import io.sluice.http.By;
import io.sluice.http.CsvReport;
import io.sluice.http.Fields;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.AccountId;
import io.sluice.storage.archive.ArchivedTime;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.AccountTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1/accounts/{id}")
@Tag(name = "Accounts")
class AccountStatementsApi {
    private static final String PERIOD =
            "from and to are days in Hong Kong, and both are included. bucket_moves=false leaves out"
                    + " what only moves between the account's own buckets.";

    @Schema(name = "AccountStatement", description = "The balances are the whole period's, on every page")
    record StatementView(
            List<EntryView> data,
            @Nullable String nextCursor,
            @Nullable String from,
            @Nullable String to,
            String ccy,

            @Schema(description = "The account's total before the period")
            String openingBalance,

            @Schema(description = "opening_balance and every entry's change")
            String closingBalance) {}

    @Schema(name = "AccountEntry")
    record EntryView(
            @JsonUnwrapped PostingView posting,

            @Schema(description = "bucket_move, fee, reversal, outside, or else its Procedure's biz_type")
            String type,

            @Schema(description = "What it adds to the account's total; negative for money out")
            String change,

            @Nullable String businessKey,
            @Nullable String category,
            @Nullable String description) {
        static EntryView of(AccountStatement.Entry entry) {
            return new EntryView(
                    PostingView.of(entry.posting()),
                    entry.type(),
                    entry.posting().amount().ccy().format(entry.change()),
                    entry.businessKey(),
                    entry.label().category(),
                    entry.label().description());
        }
    }

    /** Each row has the period's balances, so that every row is an entry and the column {@code change} can be summed. */
    private record EntryLine(
            String createdAt,
            String procedureId,
            String from,
            String to,
            String amount,
            String ccy,
            String available,
            String frozen,
            String inTransit,
            String total,
            String type,
            String change,
            @Nullable String businessKey,
            @Nullable String category,
            @Nullable String description,
            String openingBalance,
            String closingBalance) {
        static EntryLine of(EntryView entry, StatementView statement) {
            PostingView one = entry.posting();
            BalanceView after = requireNonNull(one.balanceAfter());
            return new EntryLine(
                    one.createdAt(),
                    one.procedureId(),
                    one.from(),
                    one.to(),
                    one.amount(),
                    one.ccy(),
                    after.available(),
                    after.frozen(),
                    after.inTransit(),
                    after.total(),
                    entry.type(),
                    entry.change(),
                    entry.businessKey(),
                    entry.category(),
                    entry.description(),
                    statement.openingBalance(),
                    statement.closingBalance());
        }
    }

    private final Statements database;

    AccountStatementsApi(Database database) {
        this.database = database.readers();
    }

    @GetMapping("/entries")
    @Operation(summary = "Read an account's statement, newest first", description = PERIOD)
    Mono<StatementView> listEntries(
            @PathVariable String id,
            @RequestParam @Nullable String from,
            @RequestParam @Nullable String to,
            @RequestParam("bucket_moves") @Nullable String bucketMoves,
            Page.Request page) {
        var accountId = new AccountId(Fields.inPath("account", id, Fields::id));
        AccountStatement.Period asked = period(from, to, bucketMoves);
        return ArchivedTime.read(database).flatMap(archived -> statement(accountId, live(asked, archived), page));
    }

    /** A period with no first day begins after the archives. */
    private static AccountStatement.Period live(AccountStatement.Period asked, ArchivedTime archived) {
        LocalDate last = Objects.requireNonNullElse(asked.last(), LocalDate.MAX);
        LocalDate first = asked.first() != null
                ? asked.first()
                : archived.lastDayBegunBy(last)
                        .map(day -> day.isBefore(last) ? day.plusDays(1) : last)
                        .orElse(null);
        if (first != null) {
            archived.mustSpareDays(first, last);
        }
        return new AccountStatement.Period(first, asked.last(), asked.bucketMoves());
    }

    private Mono<StatementView> statement(AccountId accountId, AccountStatement.Period period, Page.Request page) {
        return Answers.orNotFound(AccountTable.find(database, accountId), "account")
                .zipWhen(
                        account -> AccountStatement.read(database, accountId, period, page),
                        (account, statement) -> new StatementView(
                                statement.entries().map(EntryView::of).data(),
                                statement.entries().nextCursor(),
                                Answers.id(period.first()),
                                Answers.id(period.last()),
                                account.ccy().code(),
                                account.ccy().format(statement.opening().total()),
                                account.ccy().format(statement.closing().total())));
    }

    @GetMapping("/entries.csv")
    @Operation(summary = "Export an account's statement, newest first", description = PERIOD)
    ResponseEntity<Flux<byte[]>> exportEntries(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor,
            @PathVariable String id,
            @RequestParam @Nullable String from,
            @RequestParam @Nullable String to,
            @RequestParam("bucket_moves") @Nullable String bucketMoves,
            ServerHttpRequest http) {
        Arguments.refuseOtherQuery(http, List.of("from", "to", "bucket_moves"));
        return CsvReport.of(
                "statement",
                EntryLine.class,
                page -> listEntries(id, from, to, bucketMoves, page)
                        .map(statement -> new Page<>(statement.data(), statement.nextCursor())
                                .map(entry -> EntryLine.of(entry, statement))));
    }

    private static AccountStatement.Period period(
            @Nullable String from, @Nullable String to, @Nullable String bucketMoves) {
        LocalDate first = Fields.optional("from", from, Fields::date);
        LocalDate last = Fields.optional("to", to, Fields::date);
        if (first != null && last != null && first.isAfter(last)) {
            throw Rejection.invalid("from", "must not be after to");
        }
        if (bucketMoves != null && !bucketMoves.matches("true|false")) {
            throw Rejection.invalid("bucket_moves", "must be true or false");
        }
        return new AccountStatement.Period(first, last, !"false".equals(bucketMoves));
    }
}
