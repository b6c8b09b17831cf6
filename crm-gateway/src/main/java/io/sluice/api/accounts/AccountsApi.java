package io.sluice.api.accounts;

import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.HistoryView;
import io.sluice.http.Remark;
import io.sluice.http.Required;
import io.sluice.http.Scalar;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.AmendAccount;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.procedure.Overdrafts;
import io.sluice.rules.procedure.SuspendAccount;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.AccountTable;
import io.sluice.storage.store.CustomerSearch;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.InstantSource;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1/accounts")
@Tag(name = "Accounts")
public class AccountsApi {
    private static final int MAX_ALIASES = 20;

    record NewAccount(
            @Required @Nullable String userId,
            @Required @Nullable String tradeAccId,
            @Required @Nullable Scalar market,
            @Required @Nullable String ccy,
            @Required @Nullable String holderName,
            @Nullable List<String> aliases,
            @Nullable Scalar creditLimit,

            @Schema(
                    description = "Where its balance is kept, for good",
                    allowableValues = {"sluice", "outside"},
                    defaultValue = "sluice")
            @Nullable
            String funds) {}

    record AccountChange(
            @Nullable String holderName,
            @Nullable List<String> aliases,
            @Nullable Scalar creditLimit,
            @Required @Nullable String remark) {}

    private final Engine engine;
    private final Database database;
    private final FundsField funds;
    private final AccountViews views;

    AccountsApi(Engine engine, Database database, FundsField funds, InstantSource clock) {
        this.views = new AccountViews(database, clock);
        this.funds = funds;
        this.engine = engine;
        this.database = database;
    }

    @PostMapping
    @Operation(
            summary = "Register an account",
            description =
                    "201 the first time. A repeat returns the first, with 200, or 409 if a field that it gives differs.")
    Mono<ResponseEntity<AccountView>> openAccount(@By(Role.SERVICE) Actor actor, @RequestBody NewAccount body) {
        String userId = Fields.name("user_id", body.userId());
        var identity = new Account.Identity(
                Fields.name("trade_acc_id", body.tradeAccId()),
                Fields.parsed("market", Fields.required("market", body.market()).text(), Market::parse),
                Fields.ccy(body.ccy()));
        var profile = new Account.Profile(
                userId,
                identity,
                Fields.name("holder_name", body.holderName()),
                Objects.requireNonNullElse(aliases(body.aliases()), List.of()),
                false,
                Fields.minorUnits("credit_limit", body.creditLimit(), identity.ccy()),
                body.funds() != null && Fields.parsed("funds", body.funds(), funds::outside));
        Set<OpenAccount.Term> stated = EnumSet.of(OpenAccount.Term.HOLDER_NAME);
        if (body.aliases() != null) {
            stated.add(OpenAccount.Term.ALIASES);
        }
        if (body.creditLimit() != null) {
            stated.add(OpenAccount.Term.CREDIT_LIMIT);
        }
        if (body.funds() != null) {
            stated.add(OpenAccount.Term.FUNDS);
        }
        return engine.submit(new OpenAccount(profile, stated, actor))
                .flatMap(opened -> views.of(opened.value())
                        .map(view -> Answers.created(opened.first(), "/v1/accounts/" + view.id(), view)));
    }

    @GetMapping
    @Operation(summary = "Search accounts, newest first")
    Mono<Page<AccountView>> searchAccounts(
            @RequestParam("user_id") @Nullable String userId,
            @RequestParam("trade_acc_id") @Nullable String tradeAccId,
            @RequestParam("holder_name") @Nullable String holderName,
            @RequestParam("last_four") @Nullable String lastFour,
            Page.Request page) {
        return new CustomerSearch(
                        Fields.optionalName("user_id", userId),
                        Fields.optionalName("holder_name", holderName),
                        Fields.lastFour(lastFour))
                .accounts(database.readers(), Fields.optionalName("trade_acc_id", tradeAccId), page)
                .flatMap(views::of);
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read an account and its balance")
    Mono<AccountView> readAccount(@PathVariable String id) {
        return find(id).flatMap(views::of);
    }

    @GetMapping("/{id}/history")
    @Operation(summary = "List the changes to an account's terms, oldest first")
    Mono<Page<HistoryView>> listAccountHistory(@PathVariable String id, Page.Request page) {
        return find(id).flatMap(account -> HistoryView.of(database, account.id(), page, AuditEntry.Topic.ACCOUNT));
    }

    @PatchMapping("/{id}")
    @Operation(summary = "Change an account's holder name, aliases or credit limit")
    Mono<AccountView> amendAccount(
            @By(Role.SERVICE) Actor actor, @PathVariable String id, @RequestBody AccountChange body) {
        var amend = new AmendAccount(
                id(id),
                Fields.optionalName("holder_name", body.holderName()),
                aliases(body.aliases()),
                body.creditLimit() == null ? null : body.creditLimit().text(),
                actor,
                Fields.remark(body.remark()));
        return engine.submit(new Overdrafts.Amend(amend)).flatMap(views::of);
    }

    @PostMapping("/{id}/actions/{action:suspend|reactivate}")
    @Operation(summary = "Suspend an account, or reactivate it")
    Mono<AccountView> suspendAccount(
            @By(Role.SUPERVISOR) Actor actor,
            @PathVariable String id,
            @PathVariable String action,
            @RequestBody Remark body) {
        return engine.submit(new SuspendAccount(id(id), action.equals("suspend"), actor, body.checked()))
                .flatMap(views::of);
    }

    private Mono<Account> find(String id) {
        return Answers.orNotFound(AccountTable.find(database.readers(), id(id)), "account");
    }

    private static AccountId id(String text) {
        return new AccountId(Fields.inPath("account", text, Fields::id));
    }

    private static @Nullable List<String> aliases(@Nullable List<String> aliases) {
        if (aliases != null && aliases.size() > MAX_ALIASES) {
            throw Rejection.invalid("aliases", "must list at most " + MAX_ALIASES + " names");
        }
        return aliases == null
                ? null
                : aliases.stream().map(alias -> Fields.name("aliases", alias)).toList();
    }
}
