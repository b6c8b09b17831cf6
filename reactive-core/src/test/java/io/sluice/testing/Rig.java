package io.sluice.testing;

import static org.awaitility.Awaitility.await;

import io.sluice.backoffice.audit.Verifier;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.settings.Settings;
import io.sluice.rules.settings.Timings;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.node.Node;
import io.sluice.runtime.switchboard.Line;
import io.sluice.storage.store.AccountTable;
import io.sluice.storage.store.ProcedureTable;
import io.sluice.storage.vault.ServiceKeys;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Predicate;
import java.util.stream.Stream;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.util.retry.Retry;

/** One node on a real database, with the steps that most tests start with. */
public final class Rig implements AutoCloseable {
    public static final ServiceKeys KEYS = ServiceKeys.random();
    public static final Currency HKD = Currency.of("HKD");
    public static final Actor SERVICE = Actor.service("service", Grant.ALL);
    public static final Actor OPERATOR = Actor.of("operator", Role.OPERATOR);
    public static final Actor SUPERVISOR = Actor.of("supervisor", Role.SUPERVISOR);
    public static final Actor ADMIN = Actor.of("admin", Role.ADMIN);

    private static final Duration PATIENCE = Duration.ofSeconds(60);
    private static final AtomicLong KEY = new AtomicLong();

    /** An account with money in it, and a bank account whose mandate is open. */
    public record Client(String userId, AccountId account, BankAccountId bankAccount) {}

    public final TestDatabase database;
    public final TestClock clock;
    public final Node node;

    public Rig(TestDatabase database, TestClock clock, List<Line> lines, Engine.Limits limits) {
        List<ChannelRules> channels = new ArrayList<>(List.of(ChannelRules.manual("manual", "MANUAL")));
        lines.forEach(line -> channels.add(line.channel().rules()));
        this.database = database;
        this.clock = clock;
        this.node = Node.start(new Node.Plan(
                database.address(),
                KEYS,
                Settings.configured(channels, Timings.DEFAULT, Map.of()),
                lines,
                clock,
                limits));
    }

    public Rig(TestDatabase database, TestClock clock, Line... lines) {
        this(database, clock, List.of(lines), Engine.Limits.DEFAULT);
    }

    public static Money hkd(String decimal) {
        return Money.parse(decimal, HKD);
    }

    public static Caller caller() {
        return new Caller(SERVICE, null, "key-" + KEY.incrementAndGet());
    }

    public <R> R run(Command<R> command) {
        return node.engine().submit(command).block(PATIENCE);
    }

    /** Sends it again while the queue is full, as it is after any stall of the machine. */
    public <R> Mono<R> submitPatiently(Command<R> command) {
        return node.engine()
                .submit(command)
                .retryWhen(Retry.fixedDelay(600, Duration.ofMillis(100))
                        .filter(failure -> "The queue is full.".equals(failure.getMessage())));
    }

    /** Submits them all at once. Each result is the command's own, or its failure. */
    public List<Object> runAll(List<? extends Command<?>> commands) {
        return Flux.fromIterable(commands)
                .flatMapSequential(
                        command ->
                                node.engine().submit(command).cast(Object.class).onErrorResume(Mono::just),
                        commands.size())
                .collectList()
                .block(PATIENCE);
    }

    public Client client(String channel, String number, String funds) {
        String user = "user-" + KEY.incrementAndGet();
        var profile =
                new Account.Profile(user, new Account.Identity(user, Market.HK, HKD), "Holder", List.of(), false, 0);
        AccountId account = run(new OpenAccount(profile, SERVICE)).value().id();
        run(new MakeDeposit(caller(), account, hkd(funds), "manual", user, null, DepositDetails.PLAIN));
        var register = new RegisterBankAccount(user, channel, node.vault().seal(number), "Holder", null, SERVICE);
        BankAccount bankAccount = await().pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(5))
                .until(() -> run(register).value(), registered -> registered.mandate() != Mandate.PENDING);
        return new Client(user, account, bankAccount.id());
    }

    public static Withdraw withdrawal(Client client, String amount) {
        return withdrawal(caller(), client, amount, WithdrawalDetails.PLAIN);
    }

    public static Withdraw withdrawal(Caller caller, Client client, String amount, WithdrawalDetails details) {
        return new Withdraw(caller, client.account(), hkd(amount), 0, client.bankAccount(), null, null, details);
    }

    /** The same command, with a need that makes its batch take locks first, and end with a COMMIT of its own. */
    public static <R> Command<R> lockingFirst(Command<R> command) {
        return new Command<>() {
            @Override
            public List<Key<?>> needs() {
                return Stream.concat(command.needs().stream(), Stream.of(new ReviewId(new UUID(0, 0))))
                        .toList();
            }

            @Override
            public boolean creates() {
                return command.creates();
            }

            @Override
            public R decide(Decision decision) {
                return command.decide(decision);
            }
        };
    }

    public Procedure procedure(ProcedureId id) {
        return ProcedureTable.find(node.database().readers(), id).block(PATIENCE);
    }

    public Procedure awaitState(ProcedureId id, State state) {
        return eventually(() -> procedure(id), procedure -> procedure.state() == state);
    }

    public void awaitAllEnded() {
        eventually(
                () -> database.number("SELECT count(*) FROM procedure WHERE state NOT LIKE 'end%'"), open -> open == 0);
    }

    public Balance balance(Client client) {
        return AccountTable.find(node.database().readers(), client.account())
                .block(PATIENCE)
                .balance();
    }

    public List<String> findings() {
        return Verifier.check(database.address(), KEYS.audit(), null, (stage, done, total) -> {})
                .findings();
    }

    public static <T> T eventually(Callable<T> value, Predicate<? super T> wanted) {
        return await().atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(20))
                .until(value, wanted);
    }

    @Override
    public void close() {
        node.close();
    }
}
