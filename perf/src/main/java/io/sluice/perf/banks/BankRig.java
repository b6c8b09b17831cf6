package io.sluice.perf.banks;

import static java.util.Objects.requireNonNull;

import io.sluice.backoffice.audit.Verifier;
import io.sluice.bank.Mandate;
import io.sluice.banksim.BankBook;
import io.sluice.banksim.Behaviour;
import io.sluice.banksim.SimulatedBank;
import io.sluice.banksim.SimulatedBanks;
import io.sluice.channel.ChannelConfig;
import io.sluice.database.DatabaseAddress;
import io.sluice.jobs.JobRunner;
import io.sluice.lines.Channels;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.routines.Routines;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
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
import io.sluice.rules.settings.Settings;
import io.sluice.rules.settings.Timings;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.node.Node;
import io.sluice.server.ExchangeFiles;
import io.sluice.storage.vault.ServiceKeys;
import java.io.IOException;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** One node without its HTTP server, and the simulated banks that pay out, all in this process. */
final class BankRig implements AutoCloseable {
    /** A Monday morning on which every market trades. */
    static final Instant MORNING = Instant.parse("2027-03-01T02:00:00Z");

    static final Money OPENING = new Money(100_000_000, Currency.of("HKD"));
    static final Money AMOUNT = new Money(100, OPENING.ccy());

    private static final Actor SERVICE = Actor.of("service", Role.SERVICE);
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /** An account with money in it, and a bank account that needs no mandate or has one. */
    record Client(String userId, String channel, String number, AccountId account, BankAccountId bankAccount) {}

    private final DatabaseAddress database;
    private final ServiceKeys keys = ServiceKeys.random();
    private final AtomicLong lastKey = new AtomicLong();
    private final SimulatedBanks banks;
    private final Node node;
    private final JobRunner jobs;

    /** It takes the banks over, and closes them. The function gives settings that win over a bank's own. */
    BankRig(
            DatabaseAddress database,
            SimulatedBanks banks,
            InstantSource clock,
            Function<SimulatedBank, Map<String, String>> settings) {
        this.database = database;
        this.banks = banks;
        List<ChannelConfig> configs =
                new ArrayList<>(List.of(new ChannelConfig(ChannelConfig.MANUAL, Map.of("kind", ChannelConfig.MANUAL))));
        banks.all().stream()
                .filter(SimulatedBank::takesCustomersTransfers)
                .forEach(bank -> configs.add(bank.channel().with(settings.apply(bank))));
        Channels channels = Channels.open(configs);
        node = Node.start(new Node.Plan(
                database,
                keys,
                Settings.configured(channels.rules(), Timings.DEFAULT, Map.of()),
                channels.lines(),
                clock,
                Engine.Limits.DEFAULT));
        jobs = new JobRunner(
                node.engine(),
                node.database(),
                node.clock(),
                node.switchboard(),
                node.wakeUps(),
                Stream.concat(
                                Routines.of(node, channels.configs()).stream(),
                                ExchangeFiles.of(node, channels.configs()).stream())
                        .toList());
        jobs.start();
        until(
                "the sockets to connect",
                () -> channels.lines().stream().allMatch(line -> line.channel().connected()));
    }

    /** Business time that runs at normal speed from {@link #MORNING}. */
    static InstantSource runningClock() {
        return InstantSource.offset(InstantSource.system(), Duration.between(Instant.now(), MORNING));
    }

    static void until(String what, BooleanSupplier done) {
        long deadline = System.nanoTime() + PATIENCE.toNanos();
        while (!done.getAsBoolean()) {
            if (System.nanoTime() - deadline > 0) {
                throw new IllegalStateException("Gave up waiting for " + what);
            }
            Mono.delay(Duration.ofMillis(500)).block();
        }
    }

    BankBook book(String channel) {
        return banks.find(channel).orElseThrow().book();
    }

    List<Client> clients(String channel, Behaviour behaviour, int count) {
        return requireNonNull(Flux.range(0, count)
                .flatMap(each -> client(channel, "77665544" + behaviour.ending()))
                .collectList()
                .block(PATIENCE));
    }

    Mono<Procedure> withdraw(Client client) {
        var command = new Withdraw(
                caller(), client.account(), AMOUNT, 0, client.bankAccount(), null, null, WithdrawalDetails.PLAIN);
        return node.engine().submit(command).map(Created::value);
    }

    Mono<Procedure> pull(Client client) {
        var command = new MakeDeposit(
                caller(), client.account(), AMOUNT, null, null, client.bankAccount(), DepositDetails.PLAIN);
        return node.engine().submit(command).map(Created::value);
    }

    Mono<Procedure> atRest(Procedure procedure, Duration atMost) {
        return node.waiters().untilAtRest(procedure, atMost);
    }

    /** Keeps as many callers withdrawing, each waiting up to a second, and gives how many a second ended paid. */
    Mono<Double> paidPerSecond(List<Client> clients, int callers, Duration length) {
        return Flux.range(0, callers)
                .flatMap(
                        caller -> Mono.defer(() -> withdraw(clients.get(caller % clients.size())))
                                .flatMap(procedure -> atRest(procedure, Duration.ofSeconds(1)))
                                .repeat(),
                        callers)
                .take(length)
                .filter(procedure -> procedure.state().label().startsWith("end_ok"))
                .count()
                .map(paid -> paid * 1000.0 / length.toMillis());
    }

    void awaitAllEnded() {
        until("every transfer to end", () -> number("SELECT count(*) FROM procedure WHERE state NOT LIKE 'end%'") == 0);
    }

    long number(String sql) {
        return Long.parseLong(rows(sql).get(0).get(0));
    }

    List<List<String>> rows(String sql) {
        try (Connection connection = database.connect();
                Statement statement = connection.createStatement();
                ResultSet found = statement.executeQuery(sql)) {
            List<List<String>> rows = new ArrayList<>();
            while (found.next()) {
                List<String> row = new ArrayList<>();
                for (int column = 1; column <= found.getMetaData().getColumnCount(); column++) {
                    row.add(found.getString(column));
                }
                rows.add(row);
            }
            return rows;
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** What {@code sluice verify} finds. */
    List<String> findings() {
        return Verifier.check(database, keys.audit(), null, (stage, done, total) -> {})
                .findings();
    }

    @Override
    public void close() throws IOException {
        node.engine().drain();
        jobs.close();
        node.close();
        banks.close();
    }

    private Mono<Client> client(String channel, String number) {
        String user = "user-" + lastKey.incrementAndGet();
        Engine engine = node.engine();
        var profile = new Account.Profile(
                user, new Account.Identity(user, Market.HK, OPENING.ccy()), "Holder", List.of(), false, 0);
        Mono<BankAccount> registered = engine.submit(
                        new RegisterBankAccount(user, channel, node.vault().seal(number), "Holder", "004", SERVICE))
                .map(Created::value)
                .filter(bankAccount -> bankAccount.mandate() != Mandate.PENDING)
                .repeatWhenEmpty(empty -> empty.delayElements(Duration.ofMillis(50)));
        return engine.submit(new OpenAccount(profile, SERVICE))
                .map(opened -> opened.value().id())
                .flatMap(account -> engine.submit(new MakeDeposit(
                                caller(), account, OPENING, ChannelConfig.MANUAL, user, null, DepositDetails.PLAIN))
                        .then(registered)
                        .map(bankAccount -> new Client(user, channel, number, account, bankAccount.id())));
    }

    private Caller caller() {
        return new Caller(SERVICE, null, "key-" + lastKey.incrementAndGet());
    }
}
