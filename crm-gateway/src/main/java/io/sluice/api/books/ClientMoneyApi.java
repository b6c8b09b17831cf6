package io.sluice.api.books;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.sluice.backoffice.books.ClientMoney;
import io.sluice.http.Arguments;
import io.sluice.http.By;
import io.sluice.http.CsvReport;
import io.sluice.lines.Channels;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.storage.archive.ArchivedTime;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.http.server.reactive.ServerHttpRequest;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1")
@Tag(name = "Month end")
class ClientMoneyApi {
    @Schema(name = "ClientMoney")
    record ClientMoneyView(
            @JsonUnwrapped Figures figures,

            @Schema(description = "Each channel's house account")
            List<ChannelView> channels) {
        static ClientMoneyView of(ClientMoney one) {
            return new ClientMoneyView(
                    Figures.of(one),
                    one.banks().stream()
                            .map(bank -> new ChannelView(
                                    bank.channel(),
                                    bank.segregated(),
                                    bank.balance().toPlainString()))
                            .toList());
        }
    }

    @Schema(name = "ClientMoneyFigures")
    record Figures(
            String ccy,

            @Schema(description = "The sum of customers' balances above zero")
            String owed,

            @Schema(description = "The sum of those below zero. It is never set against owed")
            String lent,

            @Schema(description = "The part of customers' balances that banks have yet to confirm as paid out")
            String inTransit,

            @Schema(description = "Money that belongs to nobody yet")
            String suspense,

            @Schema(description = "What has come in for accounts with outside funds, less what has gone out")
            String outside,

            @Schema(description = "owed and suspense, and outside if it is above zero")
            String required,

            @Schema(description = "The money at the segregated channels' banks, by the books")
            String segregated,

            String surplus,
            String shortfall) {
        static Figures of(ClientMoney one) {
            return new Figures(
                    one.ccy().code(),
                    one.owed().toPlainString(),
                    one.lent().toPlainString(),
                    one.inTransit().toPlainString(),
                    one.suspense().toPlainString(),
                    one.outside().toPlainString(),
                    one.required().toPlainString(),
                    one.segregated().toPlainString(),
                    one.surplus().toPlainString(),
                    one.shortfall().toPlainString());
        }
    }

    @Schema(name = "ClientMoneyChannel")
    record ChannelView(
            String channel,
            boolean segregated,

            @Schema(description = "Money at the bank is positive")
            String balance) {}

    record ClientMoneyReport(
            String date,

            @Schema(description = "While there is none, no shortfall opens a case")
            List<String> segregatedChannels,

            @Schema(description = "One row for each currency")
            List<ClientMoneyView> data) {}

    private final Database database;
    private final InstantSource clock;
    private final Set<String> segregated;

    ClientMoneyApi(Database database, InstantSource clock, Channels channels) {
        this.database = database;
        this.clock = clock;
        this.segregated = ClientMoney.segregatedAmong(channels.configs());
    }

    @GetMapping("/client-money")
    @Operation(summary = "Hold what customers are owed against the money in segregated bank accounts")
    Mono<ClientMoneyReport> readClientMoney(@RequestParam @Nullable String date, ServerHttpRequest http) {
        Arguments.refuseOtherQuery(http, List.of("date"));
        LocalDate day = BooksApi.day("date", date, clock);
        return ClientMoney.on(database.readers(), day, segregated)
                .delaySubscription(ArchivedTime.balances(database.readers(), day))
                .map(rows -> new ClientMoneyReport(
                        day.toString(),
                        segregated.stream().sorted().toList(),
                        rows.stream().map(ClientMoneyView::of).toList()));
    }

    @GetMapping("/client-money.csv")
    @Operation(summary = "Export the client-money report")
    ResponseEntity<Flux<byte[]>> exportClientMoney(
            @By({Role.OPERATOR, Role.ADMIN}) Actor actor, @RequestParam @Nullable String date, ServerHttpRequest http) {
        return CsvReport.of(
                "client-money-" + BooksApi.day("date", date, clock),
                Figures.class,
                page -> readClientMoney(date, http)
                        .map(all -> new Page<>(all.data(), null).map(ClientMoneyView::figures)));
    }
}
