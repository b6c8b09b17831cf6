package io.sluice.demo;

import io.sluice.bank.Mandate;
import io.sluice.channel.ChannelConfig;
import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.CompleteBankAccount;
import io.sluice.rules.mandates.Particulars;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.vault.NumberVault;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** A demo customer: an account with money in it, and a bank account. */
public record Customer(AccountId account, BankAccountId bankAccount) {
    static final Currency HKD = Currency.of("HKD");

    private static final String BANK_CODE = "004";
    private static final Money OPENING_DEPOSIT = new Money(100_000_000, HKD);

    /** Setting the same customer up again changes nothing. */
    static Mono<Customer> setUp(Engine engine, NumberVault vault, String userId, String channel, String number) {
        String name = nameOf(userId);
        var profile =
                new Account.Profile(userId, new Account.Identity(userId, Market.HK, HKD), name, List.of(), false, 0);
        var register = new RegisterBankAccount(userId, channel, vault.seal(number), name, BANK_CODE, Staff.SERVICE);
        return engine.submit(new OpenAccount(profile, Staff.SERVICE))
                .map(opened -> opened.value().id())
                .flatMap(account -> engine.submit(
                                report("opening-" + userId, account, OPENING_DEPOSIT, DepositDetails.PLAIN))
                        .then(engine.submit(register)
                                .onErrorResume(
                                        Rejection.class,
                                        refused -> engine.submit(new AsItIs(new BankAccount.Identity(
                                                userId,
                                                channel,
                                                register.number().digest()))))
                                .map(Created::value)
                                .filter(bankAccount -> bankAccount.mandate() != Mandate.PENDING)
                                .repeatWhenEmpty(200, empty -> empty.delayElements(Duration.ofMillis(50))))
                        .map(bankAccount -> new Customer(account, bankAccount.id())));
    }

    static String nameOf(String userId) {
        return "Demo customer " + userId;
    }

    /** It may have been corrected or retired since. A demo that Sluice 0.1.0 began has its customers with no bank code. */
    private record AsItIs(BankAccount.Identity identity) implements Command<Created<BankAccount>> {
        @Override
        public List<Key<?>> needs() {
            return List.of(identity);
        }

        @Override
        public Created<BankAccount> decide(Decision decision) {
            BankAccount known = decision.get(decision.get(identity));
            var complete = new CompleteBankAccount(
                    known.id(), BANK_CODE, Particulars.NONE, Staff.SERVICE, "For payment files");
            return new Created<>(known.bankCode() == null ? complete.decide(decision) : known, false);
        }
    }

    Withdraw withdrawal(String key, Money amount, @Nullable String channel, boolean review) {
        return new Withdraw(
                Staff.calling(key),
                account,
                amount,
                0,
                bankAccount,
                channel,
                null,
                new WithdrawalDetails(review, null));
    }

    static MakeDeposit report(String key, AccountId account, Money amount, DepositDetails details) {
        return new MakeDeposit(Staff.calling(key), account, amount, ChannelConfig.MANUAL, key, null, details);
    }
}
