package io.sluice.api.cash;

import io.sluice.http.Answers;
import io.sluice.http.Fields;
import io.sluice.money.Money;
import io.sluice.rules.cash.withdrawal.QuoteWithdrawal;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.runtime.engine.Engine;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@Tag(name = "Moving money")
class QuotesApi {
    @Schema(name = "WithdrawalQuote", description = "As things stand now. It reserves nothing")
    record QuoteView(
            String amount,
            String fee,
            String ccy,

            @Schema(description = "Whether it would go ahead, after any review")
            boolean allowed,

            @Schema(
                    description =
                            "Why not: the Procedure's reason_code, or the code with which the request would be refused")
            @Nullable
            String reasonCode,

            @Nullable String reason,

            @Schema(description = "Whether it would wait for a review")
            boolean review,

            @Schema(description = "When it would be due, if any review ends before that day's cut-off") @Nullable
            String expectedDate,

            @Schema(description = "False with outside funds, which the asset system may yet refuse")
            boolean fundsChecked) {
        static QuoteView of(QuoteWithdrawal.Quote quote) {
            Money amount = quote.amount();
            return new QuoteView(
                    amount.decimal(),
                    amount.ccy().format(quote.fee()),
                    amount.ccy().code(),
                    quote.reasonCode() == null,
                    quote.reasonCode(),
                    quote.reason(),
                    quote.reviewed(),
                    Answers.id(quote.dueOn()),
                    quote.fundsChecked());
        }
    }

    private final Engine engine;

    QuotesApi(Engine engine) {
        this.engine = engine;
    }

    @GetMapping("/v1/accounts/{id}/withdrawal-quote")
    @Operation(
            summary = "Try a withdrawal without making it",
            description = "The rules of a real withdrawal run, and nothing is kept.")
    Mono<QuoteView> quoteWithdrawal(
            @PathVariable String id,
            @RequestParam String amount,
            @RequestParam("bank_account_id") String bankAccountId,
            @RequestParam @Nullable String fee,
            @RequestParam @Nullable String channel) {
        return engine.submit(new QuoteWithdrawal(
                        new AccountId(Fields.inPath("account", id, Fields::id)),
                        amount,
                        Objects.requireNonNullElse(fee, "0"),
                        new BankAccountId(Fields.parsed("bank_account_id", bankAccountId, Fields::id)),
                        Fields.optionalName("channel", channel)))
                .map(QuoteView::of);
    }
}
