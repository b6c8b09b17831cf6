package io.sluice.rules.cash.withdrawal;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.DryRun;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.settings.Settings;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What would become of a withdrawal that was asked for now. It runs {@link Withdraw} itself and keeps nothing, so the two
 * cannot drift apart.
 *
 * @param amount like {@code fee}, a decimal in the account's currency
 */
public record QuoteWithdrawal(
        AccountId accountId,
        String amount,
        String fee,
        BankAccountId bankAccountId,
        @Nullable String channel) implements Command<QuoteWithdrawal.Quote> {

    /** No caller's own key has a line break, so this is never taken for a repeat. */
    private static final Caller NOBODY = new Caller(Actor.of("quote", Role.SERVICE), null, "\nquote");

    /**
     * The answer.
     *
     * @param reasonCode why it would not go ahead: the {@code reason_code} of the Procedure, or the {@code code} of the refusal
     * @param fundsChecked false with outside funds
     */
    public record Quote(
            Money amount,
            long fee,
            @Nullable String reasonCode,
            @Nullable String reason,
            boolean reviewed,
            @Nullable LocalDate dueOn,
            boolean fundsChecked) {}

    /** The asset system is not asked about outside funds, so the trial goes on as if they sufficed. */
    private record Trial(Withdraw request) implements Command<Procedure> {
        @Override
        public List<Key<?>> needs() {
            return request.needs();
        }

        @Override
        public Procedure decide(Decision decision) {
            Account account = decision.get(request.accountId());
            Account.Profile own = account.profile();
            if (own.outsideFunds()) {
                var funded = new Account.Profile(
                        own.userId(),
                        own.identity(),
                        own.holderName(),
                        own.aliases(),
                        own.suspended(),
                        Long.MAX_VALUE / 2);
                decision.put(account.id(), account.with(funded));
            }
            return request.decide(decision).value();
        }
    }

    @Override
    public List<Key<?>> needs() {
        return List.of(accountId, bankAccountId, NOBODY.key());
    }

    @Override
    public Quote decide(Decision decision) {
        Account account = decision.getOrReject(accountId, () -> Rejection.notFound("account"));
        Money money = Rejection.reading("amount", () -> Money.parse(amount, account.ccy()));
        long charge =
                Rejection.reading("fee", () -> Money.parse(fee, account.ccy())).minorUnits();
        if (money.minorUnits() == 0) {
            throw Rejection.invalid("amount", "must be more than zero");
        }
        // A question about somebody else's bank account, or about no channel, is a mistake and has no answer.
        BankAccount payee = decision.find(bankAccountId);
        if (payee == null || !payee.userId().equals(account.profile().userId())) {
            throw Creation.notTheirBankAccount();
        }
        if (channel != null) {
            Settings.of(decision).bankOrReject(channel);
        }
        var request =
                new Withdraw(NOBODY, accountId, money, charge, bankAccountId, channel, null, WithdrawalDetails.PLAIN);
        boolean checked = !account.profile().outsideFunds();
        try {
            Procedure withdrawal =
                    new DryRun<>(new Trial(request)).decide(decision).answer();
            Reason reason = withdrawal.reason();
            return reason != null
                    ? new Quote(money, charge, Wire.name(reason.code()), reason.text(), false, null, checked)
                    : new Quote(
                            money,
                            charge,
                            null,
                            null,
                            withdrawal.state() == State.MANUAL_CONFIRM,
                            Withdrawal.LIFECYCLE.expectedDate(withdrawal),
                            checked);
        } catch (Rejection refused) {
            return new Quote(money, charge, Wire.name(refused.code()), refused.getMessage(), false, null, checked);
        }
    }
}
