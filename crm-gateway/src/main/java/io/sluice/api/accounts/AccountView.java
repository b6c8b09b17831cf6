package io.sluice.api.accounts;

import io.sluice.money.Currency;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Balance;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;

/** An account, with its balance. */
@Schema(name = "Account")
public record AccountView(
        String id,
        String userId,
        String tradeAccId,
        String market,
        String ccy,
        String holderName,
        List<String> aliases,
        @Schema(allowableValues = {"active", "suspended"}) String status,
        String creditLimit,

        @Schema(
                description =
                        "With outside, its balance is in the firm's asset system, and balance holds only what is on its way",
                allowableValues = {"sluice", "outside"})
        String funds,

        BalanceView balance) {

    @Schema(name = "Balance")
    public record BalanceView(String available, String frozen, String inTransit, String total) {
        public static BalanceView of(Balance balance, Currency ccy) {
            return new BalanceView(
                    ccy.format(balance.available()),
                    ccy.format(balance.frozen()),
                    ccy.format(balance.inTransit()),
                    ccy.format(balance.total()));
        }
    }

    public static AccountView of(Account account) {
        Account.Profile profile = account.profile();
        return new AccountView(
                account.id().toString(),
                profile.userId(),
                profile.identity().tradeAccId(),
                profile.identity().market().name(),
                account.ccy().code(),
                profile.holderName(),
                profile.aliases(),
                profile.suspended() ? "suspended" : "active",
                account.ccy().format(profile.creditLimit()),
                profile.funds(),
                BalanceView.of(account.balance(), account.ccy()));
    }
}
