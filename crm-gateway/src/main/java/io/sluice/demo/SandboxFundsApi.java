package io.sluice.demo;

import io.sluice.banksim.FundsBook;
import io.sluice.banksim.SimulatedAssetSystem;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.funds.Step;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.AccountTable;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/sandbox/funds")
@Tag(name = "Sandbox", description = "Only in the demo")
class SandboxFundsApi {
    private static final int MOST_ANSWERS_LOST = 1_000_000;

    /** The currency of an account with outside funds. It fails for any other account. */
    record Currencies(Function<AccountId, Mono<Currency>> of) {
        /** For a simulated asset system that runs without Sluice. */
        static final Currencies ALL_HKD = new Currencies(id -> Mono.just(Customer.HKD));

        static Currencies in(Database database) {
            return new Currencies(id -> Answers.orNotFound(
                            AccountTable.find(database.readers(), id)
                                    .filter(account -> account.profile().outsideFunds()),
                            "account with outside funds")
                    .map(Account::ccy));
        }
    }

    record FundsChange(
            @Nullable Scalar available,

            @Schema(description = "How many of the account's next answers are lost, after the step is carried out")
            @Nullable
            Integer loseAnswers,

            @Schema(description = "Which of freeze, deduct and debit are refused from now on, whatever the balance")
            @Nullable
            List<String> refuses) {}

    @Schema(name = "SandboxFunds")
    record FundsView(String available, String frozen) {}

    record FundsFaults(@Required @Nullable Integer percent) {}

    private final SimulatedAssetSystem funds;
    private final Currencies currencies;

    SandboxFundsApi(SimulatedAssetSystem funds, Currencies currencies) {
        this.funds = funds;
        this.currencies = currencies;
    }

    @GetMapping("/{account_id}")
    @Operation(summary = "Read an account's balance in the simulated asset system")
    Mono<FundsView> readSandboxFunds(@By(Role.ADMIN) Actor actor, @PathVariable("account_id") String accountId) {
        return currency(accountId).map(ccy -> view(accountId, ccy));
    }

    @PutMapping("/{account_id}")
    @Operation(
            summary = "Set what an account has available there, or how it is treated",
            description = "What is left out stays as it is.")
    Mono<FundsView> setSandboxFunds(
            @By(Role.ADMIN) Actor actor, @PathVariable("account_id") String accountId, @RequestBody FundsChange body) {
        if (body.loseAnswers() == null && body.refuses() == null) {
            Fields.required("available", body.available());
        }
        return currency(accountId).flatMap(ccy -> {
            var available = new Money(Fields.minorUnits("available", body.available(), ccy), ccy);
            int lost = within("lose_answers", Objects.requireNonNullElse(body.loseAnswers(), 0), MOST_ANSWERS_LOST);
            if (body.refuses() != null) {
                funds.refuse(
                        accountId,
                        body.refuses().stream().map(SandboxFundsApi::refusable).collect(Collectors.toSet()));
            }
            if (body.loseAnswers() != null) {
                funds.loseAnswers(accountId, lost);
            }
            Mono<?> set = body.available() == null
                    ? Mono.empty()
                    : funds.book().setAvailable(accountId, new BigDecimal(available.decimal()));
            return set.then(Mono.fromSupplier(() -> view(accountId, ccy)));
        });
    }

    @PostMapping("/outage")
    @Operation(summary = "Drop the simulated asset system's connections, and refuse new ones for some real seconds")
    Mono<SandboxBanksApi.Outage> startFundsOutage(
            @By(Role.ADMIN) Actor actor, @RequestBody SandboxBanksApi.Outage body) {
        return funds.outage(
                        Duration.ofSeconds(within("seconds", body.seconds(), SandboxBanksApi.LONGEST_OUTAGE_SECONDS)))
                .thenReturn(body);
    }

    @PostMapping("/faults")
    @Operation(
            summary = "Have the simulated asset system lose, delay or repeat a share of all steps",
            description = "Until it is set to 0, or restarts.")
    FundsFaults setFundsFaults(@By(Role.ADMIN) Actor actor, @RequestBody FundsFaults body) {
        funds.misbehave(within("percent", body.percent(), 100));
        return body;
    }

    private Mono<Currency> currency(String accountId) {
        return currencies.of().apply(new AccountId(Fields.inPath("account", accountId, Fields::id)));
    }

    private FundsView view(String accountId, Currency ccy) {
        FundsBook.Funds held = funds.book().of(accountId);
        Function<BigDecimal, String> written = amount ->
                amount.setScale(Math.max(ccy.decimals(), amount.scale())).toPlainString();
        return new FundsView(written.apply(held.available()), written.apply(held.frozen()));
    }

    private static Step.Kind refusable(String name) {
        Step.Kind kind = Fields.choice("refuses", name, Step.Kind.class);
        if (!kind.refusable()) {
            throw Rejection.invalid("refuses", "may list only freeze, deduct and debit");
        }
        return kind;
    }

    private static int within(String field, @Nullable Integer given, int most) {
        int number = Fields.required(field, given);
        if (number < 0 || number > most) {
            throw Rejection.invalid(field, "must be from 0 to " + most);
        }
        return number;
    }
}
