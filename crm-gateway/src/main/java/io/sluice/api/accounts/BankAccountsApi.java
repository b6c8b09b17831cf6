package io.sluice.api.accounts;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.Arguments;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.HistoryView;
import io.sluice.http.Remark;
import io.sluice.http.Required;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.mandates.Address;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.BankCode;
import io.sluice.rules.mandates.CompleteBankAccount;
import io.sluice.rules.mandates.Iban;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.rules.payees.CompletePayee;
import io.sluice.rules.payees.CorrectBankAccount;
import io.sluice.rules.payees.RetireBankAccount;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.BankAccountTable;
import io.sluice.storage.vault.NumberVault;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.http.HttpStatus;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PatchMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestHeader;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1/bank-accounts")
@Tag(name = "Bank accounts")
public class BankAccountsApi {
    /** Most banks open a mandate at once, and a caller's next step is a transfer under it. */
    private static final Duration MANDATE_WAIT = Duration.ofSeconds(3);

    private static final Duration FIRST_LOOK = Duration.ofMillis(5);

    record NewBankAccount(
            @Required @Nullable String userId,
            @Required @Nullable String channel,
            @Required @Nullable String number,
            @Required @Nullable String holderName,

            @Schema(description = "A BIC, or a Hong Kong, CNAPS or ABA clearing code") @Nullable
            String bankCode,

            @Nullable PostalAddress address) {}

    record BankAccountCompletion(
            @Nullable String bankCode,
            @Nullable PostalAddress address,
            @Required @Nullable String remark) {}

    record BankAccountCorrection(
            @Nullable String holderName,
            @Nullable String bankCode,
            @Nullable PostalAddress address,
            @Required @Nullable String remark) {}

    @Schema(name = "BankAccountAwaitingReview", description = "The bank account as it still is")
    record AwaitingView(
            @JsonUnwrapped BankAccountView bankAccount,

            @Schema(description = "The review that must approve the change")
            String reviewId) {}

    record PostalAddress(
            @Required @Nullable String country,
            @Required @Nullable String town,
            @Nullable List<String> lines) {
        static @Nullable PostalAddress of(@Nullable Address address) {
            return address == null ? null : new PostalAddress(address.country(), address.town(), address.lines());
        }

        Address checked() {
            List<String> given = Objects.requireNonNullElse(lines, List.of());
            if (given.size() > Address.MAX_LINES) {
                throw Rejection.invalid("address.lines", "must be at most " + Address.MAX_LINES + " lines");
            }
            return new Address(
                    Fields.parsed("address.country", country, Address::country),
                    line("address.town", town, Address.MAX_TOWN_LENGTH),
                    given.stream()
                            .map(line -> line("address.lines", line, Address.MAX_LINE_LENGTH))
                            .toList());
        }

        private static String line(String field, @Nullable String text, int maxLength) {
            return Fields.text(field, Fields.required(field, text), maxLength, false);
        }
    }

    @Schema(name = "BankAccount")
    public record BankAccountView(
            String id,
            String userId,
            String channel,
            @Schema(description = "Masked") String number,
            String holderName,
            @Nullable String bankCode,
            @Nullable PostalAddress address,

            @Schema(allowableValues = {"none", "pending", "open", "closed", "rejected"})
            String mandate,

            @Schema(allowableValues = {"active", "retired"}) String status) {

        public static BankAccountView of(BankAccount account) {
            return new BankAccountView(
                    account.id().toString(),
                    account.userId(),
                    account.channel(),
                    account.number().masked(),
                    account.holderName(),
                    account.bankCode(),
                    PostalAddress.of(account.particulars().address()),
                    Wire.name(account.mandate()),
                    account.status());
        }
    }

    private final Engine engine;
    private final Database database;
    private final NumberVault vault;

    BankAccountsApi(Engine engine, Database database, NumberVault vault) {
        this.engine = engine;
        this.database = database;
        this.vault = vault;
    }

    @PostMapping
    @Operation(
            summary = "Register a bank account",
            description =
                    "On an automatic channel this asks for its mandate, and waits up to 3 s for the answer."
                            + " 201 the first time. A repeat returns the first, with 200, or 409 if a field that it gives differs.")
    Mono<ResponseEntity<BankAccountView>> registerBankAccount(
            @By(Role.SERVICE) Actor actor, @RequestBody NewBankAccount body) {
        SealedNumber number = Fields.parsed("number", Fields.name("number", body.number()), vault::seal);
        var register = new RegisterBankAccount(
                Fields.name("user_id", body.userId()),
                Fields.name("channel", body.channel()),
                number,
                Fields.name("holder_name", body.holderName()),
                bankCode(body.bankCode()),
                particulars(number, body.address()),
                actor);
        return engine.submit(register)
                .flatMap(registered -> withMandate(registered.value())
                        .map(account ->
                                Answers.created(registered.first(), "/v1/bank-accounts/" + account.id(), account)));
    }

    @GetMapping
    @Operation(summary = "Search bank accounts, newest first")
    Mono<Page<BankAccountView>> searchBankAccounts(
            @RequestParam("user_id") @Nullable String userId,
            @RequestParam("last_four") @Nullable String lastFour,
            Page.Request page) {
        return BankAccountTable.search(
                        database.readers(), Fields.optionalName("user_id", userId), Fields.lastFour(lastFour), page)
                .map(found -> found.map(BankAccountView::of));
    }

    @GetMapping("/{id}")
    @Operation(summary = "Read a bank account")
    Mono<BankAccountView> readBankAccount(@PathVariable String id) {
        return find(id(id)).map(BankAccountView::of);
    }

    @PatchMapping("/{id}")
    @Operation(
            summary = "Add a bank code or an address that a bank account lacks",
            description =
                    "One that it already has is changed only by the action correct, unless the code names no bank.")
    Mono<BankAccountView> completeBankAccount(
            @By(Role.SERVICE) Actor actor, @PathVariable String id, @RequestBody BankAccountCompletion body) {
        String remark = Fields.remark(body.remark());
        return find(id(id))
                .flatMap(account -> engine.submit(new CompletePayee(new CompleteBankAccount(
                        account.id(),
                        bankCode(body.bankCode()),
                        particulars(account.number(), body.address()),
                        actor,
                        remark))))
                .map(BankAccountView::of);
    }

    @GetMapping("/{id}/history")
    @Operation(summary = "List its mandate's changes and who has seen its number, oldest first")
    Mono<Page<HistoryView>> listBankAccountHistory(@PathVariable String id, Page.Request page) {
        return find(id(id))
                .flatMap(account -> HistoryView.of(
                        database, account.id(), page, AuditEntry.Topic.MANDATE, AuditEntry.Topic.BANK_ACCOUNT));
    }

    @PostMapping("/{id}/actions/{action:open_mandate|close_mandate}")
    @Operation(summary = "Ask for its mandate again, or close it")
    Mono<BankAccountView> changeMandate(
            @By({Role.SERVICE, Role.SUPERVISOR}) Actor actor,
            @PathVariable String id,
            @PathVariable String action,
            @RequestBody Remark body) {
        return engine.submit(new Mandates.Change(id(id), action.equals("open_mandate"), actor, body.checked()))
                .flatMap(this::withMandate);
    }

    @PostMapping("/{id}/actions/retire")
    @Operation(
            summary = "Retire a bank account",
            description =
                    "Its unsent withdrawals are rejected, its mandate is closed, and nothing more is paid to it on any channel.")
    Mono<BankAccountView> retireBankAccount(
            @By({Role.SERVICE, Role.SUPERVISOR}) Actor actor, @PathVariable String id, @RequestBody Remark body) {
        return engine.submit(new RetireBankAccount(id(id), actor, body.checked()))
                .map(BankAccountView::of);
    }

    @PostMapping("/{id}/actions/correct")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(
            summary = "Ask to correct a bank account's holder, bank code or address",
            description =
                    "A supervisor must approve review_id. It is refused while a withdrawal or a pull is under way for the bank account.")
    Mono<AwaitingView> correctBankAccount(
            @By({Role.SERVICE, Role.OPERATOR}) Actor actor,
            @RequestHeader(Arguments.IDEMPOTENCY_KEY) @Nullable String key,
            @PathVariable String id,
            @RequestBody BankAccountCorrection body) {
        return ask(new CorrectBankAccount(
                id(id),
                Fields.optionalName("holder_name", body.holderName()),
                bankCode(body.bankCode()),
                body.address() == null ? null : body.address().checked(),
                false,
                actor,
                Arguments.optionalKey(key),
                Fields.remark(body.remark())));
    }

    @PostMapping("/{id}/actions/reinstate")
    @ResponseStatus(HttpStatus.ACCEPTED)
    @Operation(
            summary = "Ask to use a retired bank account again",
            description = "A supervisor must approve review_id. Its mandate must then be asked for anew.")
    Mono<AwaitingView> reinstateBankAccount(
            @By({Role.SERVICE, Role.OPERATOR}) Actor actor,
            @RequestHeader(Arguments.IDEMPOTENCY_KEY) @Nullable String key,
            @PathVariable String id,
            @RequestBody Remark body) {
        return ask(new CorrectBankAccount(
                id(id), null, null, null, true, actor, Arguments.optionalKey(key), body.checked()));
    }

    private Mono<AwaitingView> ask(CorrectBankAccount correction) {
        return engine.submit(correction)
                .flatMap(review -> find(correction.id())
                        .map(account -> new AwaitingView(
                                BankAccountView.of(account), review.id().toString())));
    }

    private static @Nullable String bankCode(@Nullable String typed) {
        return Fields.optional("bank_code", Fields.optionalName("bank_code", typed), BankCode::checked);
    }

    private Particulars particulars(SealedNumber number, @Nullable PostalAddress address) {
        return new Particulars(
                address == null ? null : address.checked(),
                Fields.parsed("number", vault.reveal(number), Iban::checked));
    }

    private Mono<BankAccountView> withMandate(BankAccount account) {
        return untilAnswered(account, FIRST_LOOK)
                .timeout(MANDATE_WAIT)
                .onErrorReturn(account)
                .map(BankAccountView::of);
    }

    private Mono<BankAccount> untilAnswered(BankAccount account, Duration pause) {
        return account.mandate() != Mandate.PENDING
                ? Mono.just(account)
                : Mono.delay(pause)
                        .then(find(account.id()))
                        .flatMap(now -> untilAnswered(now, pause.multipliedBy(3).dividedBy(2)));
    }

    private Mono<BankAccount> find(BankAccountId id) {
        return Answers.firstOrNotFound(BankAccountTable.find(database.readers(), List.of(id)), "bank account");
    }

    private static BankAccountId id(String text) {
        return new BankAccountId(Fields.inPath("bank account", text, Fields::id));
    }
}
