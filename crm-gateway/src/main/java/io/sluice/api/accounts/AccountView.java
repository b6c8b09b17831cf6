package io.sluice.api.accounts;

import com.fasterxml.jackson.annotation.JsonInclude;
import io.sluice.money.Currency;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Balance;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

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

        @Schema(allowableValues = {"active", "suspended", "closed"})
        String status,

        String creditLimit,

        @Schema(
                description =
                        "With outside, its balance is in the firm's asset system, and balance holds only what is on its way",
                allowableValues = {"sluice", "outside"})
        String funds,

        BalanceView balance,

        @Schema(description = "The part of available that cannot be withdrawn yet, by the day on which it can")
        List<UnsettledView> unsettled,

        @Schema(
                description =
                        "The user's accounts that a forced debit has overdrawn. While there is one, nothing is withdrawable")
        List<String> overdrawnAccountIds) {

    @Schema(name = "Unsettled")
    public record UnsettledView(String withdrawableOn, String amount) {}

    @Schema(name = "Balance")
    public record BalanceView(
            String available,
            String frozen,
            String inTransit,
            String total,

            @Schema(description = "What can be withdrawn now without borrowing. A past balance has none")
            @JsonInclude(JsonInclude.Include.NON_NULL)
            @Nullable
            String withdrawable) {
        public static BalanceView of(Balance balance, Currency ccy) {
            return of(balance, ccy, null);
        }

        public static BalanceView of(Balance balance, Currency ccy, @Nullable String withdrawable) {
            return new BalanceView(
                    ccy.format(balance.available()),
                    ccy.format(balance.frozen()),
                    ccy.format(balance.inTransit()),
                    ccy.format(balance.total()),
                    withdrawable);
        }
    }

    /** The second argument is its user's first account, which may be the same one. */
    static AccountView of(Account account, Account first, Instant now) {
        Account.Profile profile = account.profile();
        List<AccountId> overdrawn = first.restrictions().overdrawn();
        long withdrawable =
                profile.suspended() || profile.outsideFunds() || !overdrawn.isEmpty() ? 0 : account.settledCash(now);
        return new AccountView(
                account.id().toString(),
                profile.userId(),
                profile.identity().tradeAccId(),
                profile.identity().market().name(),
                account.ccy().code(),
                profile.holderName(),
                profile.aliases(),
                account.status(),
                account.ccy().format(profile.creditLimit()),
                profile.funds(),
                BalanceView.of(account.balance(), account.ccy(), account.ccy().format(withdrawable)),
                account.unsettled(now).lots().stream()
                        .map(lot -> new UnsettledView(
                                lot.date().toString(), account.ccy().format(lot.minorUnits())))
                        .toList(),
                overdrawn.stream().map(AccountId::toString).toList());
    }
}
