package io.sluice.api.books;

import io.sluice.backoffice.books.Extracts;
import io.sluice.http.Arguments;
import io.sluice.http.By;
import io.sluice.http.CsvReport;
import io.sluice.money.Currency;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.ledger.Balance;
import io.sluice.storage.archive.ArchivedTime;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.PostingRow;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;

@RestController
@RequestMapping("/v1")
@Tag(name = "Month end")
class ExtractsApi {
    private record BalanceLine(
            String date,
            String accountId,
            String userId,
            String tradeAccId,
            String market,
            String ccy,
            String available,
            String frozen,
            String inTransit,
            String total) {
        static BalanceLine of(LocalDate day, Extracts.Holding one) {
            Balance balance = one.balance();
            Currency ccy = one.ccy();
            return new BalanceLine(
                    day.toString(),
                    Long.toString(one.accountId()),
                    one.userId(),
                    one.tradeAccId(),
                    one.market(),
                    ccy.code(),
                    ccy.format(balance.available()),
                    ccy.format(balance.frozen()),
                    ccy.format(balance.inTransit()),
                    ccy.format(balance.total()));
        }
    }

    /** Its id is the same in every export, so that a general ledger can tell what it has taken already. */
    private record LedgerLine(
            String postingId,
            String createdAt,
            String procedureId,
            String bizType,
            @Nullable String businessKey,
            @Nullable String accountId,
            String debit,
            String credit,
            String amount,
            String ccy,
            @Nullable String category,
            @Nullable String description) {
        static LedgerLine of(Extracts.Booking booking) {
            PostingRow one = booking.posting();
            return new LedgerLine(
                    one.batchId() + "_" + one.ordinal(),
                    Times.format(one.createdAt()),
                    Long.toString(one.procedureId()),
                    booking.bizType(),
                    booking.businessKey(),
                    one.accountId() == 0 ? null : Long.toString(one.accountId()),
                    one.fromBook(),
                    one.toBook(),
                    Currency.of(one.ccy()).format(one.amount()),
                    one.ccy(),
                    booking.label().category(),
                    booking.label().description());
        }
    }

    private final Database database;
    private final InstantSource clock;

    ExtractsApi(Database database, InstantSource clock) {
        this.database = database;
        this.clock = clock;
    }

    @GetMapping("/balances.csv")
    @Operation(summary = "Export every account's balance as of a date")
    ResponseEntity<Flux<byte[]>> exportBalances(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor, @RequestParam @Nullable String date, ServerHttpRequest http) {
        LocalDate day = day(date, http);
        return CsvReport.ofPages(
                "balances-" + day,
                BalanceLine.class,
                Extracts.balances(database.address(), day)
                        .delaySubscription(ArchivedTime.balances(database.readers(), day))
                        .map(page -> page.stream()
                                .map(one -> BalanceLine.of(day, one))
                                .toList()));
    }

    @GetMapping("/general-ledger.csv")
    @Operation(
            summary = "Export a day's general-ledger journal",
            description = "One row for each posting, oldest first.")
    ResponseEntity<Flux<byte[]>> exportGeneralLedger(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor, @RequestParam @Nullable String date, ServerHttpRequest http) {
        LocalDate day = day(date, http);
        return CsvReport.ofPages(
                "general-ledger-" + day,
                LedgerLine.class,
                Extracts.generalLedger(database.address(), day)
                        .delaySubscription(ArchivedTime.days(database.readers(), day, day))
                        .map(page -> page.stream().map(LedgerLine::of).toList()));
    }

    private LocalDate day(@Nullable String date, ServerHttpRequest http) {
        Arguments.refuseOtherQuery(http, List.of("date"));
        return BooksApi.day("date", date, clock);
    }
}
