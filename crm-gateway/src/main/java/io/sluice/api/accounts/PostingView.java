package io.sluice.api.accounts;

import io.sluice.api.accounts.AccountView.BalanceView;
import io.sluice.money.Currency;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.ledger.Posting;
import io.swagger.v3.oas.annotations.media.Schema;
import org.jspecify.annotations.Nullable;

/** One amount moved between two books. The balances are the customer's, and null between house accounts. */
@Schema(name = "Posting")
public record PostingView(
        String procedureId,
        int version,
        @Nullable String accountId,
        String from,
        String to,
        String amount,
        String ccy,
        @Nullable BalanceView balanceBefore,
        @Nullable BalanceView balanceAfter,
        String createdAt) {

    public static PostingView of(Posting posting) {
        Currency ccy = posting.amount().ccy();
        boolean customer = posting.accountId() != 0;
        return new PostingView(
                Long.toString(posting.procedureId()),
                posting.version(),
                customer ? Long.toString(posting.accountId()) : null,
                posting.from().name(),
                posting.to().name(),
                posting.amount().decimal(),
                ccy.code(),
                customer ? BalanceView.of(posting.before(), ccy) : null,
                customer ? BalanceView.of(posting.after(), ccy) : null,
                Times.format(posting.createdAt()));
    }
}
