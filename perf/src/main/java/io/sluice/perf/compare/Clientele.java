package io.sluice.perf.compare;

import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.restore.OfflineDatabase;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.channel.ChannelConfig;
import io.sluice.database.DatabaseAddress;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.perf.Workbench;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.MarketHours;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.settings.Settings;
import io.sluice.rules.settings.Timings;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.node.Node;
import io.sluice.storage.vault.ServiceKeys;
import java.sql.SQLException;
import java.time.Duration;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * A database of customers with money and open mandates, set up once through the real engine and copied for each use.
 *
 * @param model one finished withdrawal, by a customer who is not in the list. It shows which rows a withdrawal leaves.
 */
public record Clientele(DatabaseAddress template, ServiceKeys keys, List<Customer> customers, ProcedureId model) {
    static final int SIZE = 4000;
    static final Actor SERVICE = Actor.of("service", Role.SERVICE);
    static final Currency HKD = Currency.of("HKD");
    static final Money OPENING_DEPOSIT = new Money(100_000_000, HKD);
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    /** An account, and the bank account that it withdraws to. */
    public record Customer(AccountId account, BankAccountId bankAccount) {}

    public static Clientele setUp(Workbench bench) throws SQLException {
        return setUp(bench, InstantSource.system());
    }

    static Clientele setUp(Workbench bench, InstantSource clock) throws SQLException {
        DatabaseAddress template = bench.database("clientele");
        ServiceKeys keys = ServiceKeys.random();
        Clientele clientele;
        try (var sluice = new SluiceEngine(template, keys, new InstantBank(), clock)) {
            List<Customer> all = requireNonNull(Flux.range(0, SIZE + 1)
                    .flatMapSequential(number -> open(sluice.node(), number))
                    .collectList()
                    .block(PATIENCE));
            Procedure model = sluice.finish(Orders.order(all.get(SIZE), 100)).join();
            clientele = new Clientele(template, keys, all.subList(0, SIZE), model.id());
        }
        Workbench.execute(template, "VACUUM ANALYZE");
        return clientele;
    }

    /** The rules that every contestant decides by. The market never closes, so the hour makes no difference. */
    static Settings settings(List<ChannelRules> channels) {
        List<ChannelRules> all = new ArrayList<>(channels);
        all.add(ChannelRules.manual(ChannelConfig.MANUAL, "MANUAL"));
        return Settings.configured(
                all, Timings.DEFAULT, Map.of(Market.HK, new MarketHours(Market.HK.usualCutOff(), true)));
    }

    public DatabaseAddress copy(String name) throws SQLException {
        Workbench.execute(
                template.withDatabase("postgres"), "CREATE DATABASE " + name + " TEMPLATE " + template.database());
        DatabaseAddress copy = template.withDatabase(name);
        // A node would otherwise take it for a restored backup, and pause its channels.
        OfflineDatabase.moved(copy);
        return copy;
    }

    static void drop(DatabaseAddress copy) throws SQLException {
        Workbench.execute(copy.withDatabase("postgres"), "DROP DATABASE " + copy.database() + " WITH (FORCE)");
    }

    private static Mono<Customer> open(Node node, int number) {
        Engine engine = node.engine();
        String user = "user-" + number;
        String name = "Customer " + number;
        var profile = new Account.Profile(user, new Account.Identity(user, Market.HK, HKD), name, List.of(), false, 0);
        // The simulated bank behaves by a number's last digits, and simply pays these.
        SealedNumber sealed = node.vault().seal((100_000 + number) + "1234");
        Mono<BankAccount> mandated = engine.submit(
                        new RegisterBankAccount(user, InstantBank.CHANNEL, sealed, name, null, SERVICE))
                .map(Created::value)
                .filter(bankAccount -> bankAccount.mandate() == Mandate.OPEN)
                .repeatWhenEmpty(1000, empty -> empty.delayElements(Duration.ofMillis(10)));
        return engine.submit(new OpenAccount(profile, SERVICE))
                .map(opened -> opened.value().id())
                .flatMap(account -> engine.submit(openingDeposit(account))
                        .then(mandated)
                        .map(bankAccount -> new Customer(account, bankAccount.id())));
    }

    private static MakeDeposit openingDeposit(AccountId account) {
        String key = "opening-" + account;
        var caller = new Caller(SERVICE, null, key);
        return new MakeDeposit(caller, account, OPENING_DEPOSIT, ChannelConfig.MANUAL, key, null, DepositDetails.PLAIN);
    }
}
