package io.sluice.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertThrows;

import io.sluice.bank.Mandate;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.suspense.BookCase;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.BankCall;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Outcome;
import io.sluice.rules.kernel.Setting;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.MandateCall;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.mandates.RegisterBankAccount;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.SuspendAccount;
import io.sluice.rules.procedure.bank.TransferCall;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.Settings;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * For scenarios: one customer with 100,000, a clock that the test moves, and a bank that says what the test tells it
 * to. The simulation's model checks every command here too.
 */
public final class Desk {
    public static final String USER = "user";

    final Store store = new Store(Firm.settings(Fault.NONE), Fault.NONE);
    final List<TransferCall> calls = new ArrayList<>();

    private final AccountId accountId;
    private Instant now;
    private boolean bankInReach = true;
    private int requests;

    /** A Hong Kong account, on Monday 2027-02-01 at 10:00. */
    public Desk() {
        this(Market.HK, "HKD", "2027-02-01T10:00");
    }

    /** Times are Hong Kong's. */
    public Desk(Market market, String ccy, String time) {
        now = instant(time);
        store.checks.addAll(World.checksOfTheBooks(store));
        accountId = run(Firm.account(USER, market, ccy, Customers.HOLDER, 0))
                .value()
                .id();
        fund("100000");
    }

    public static Instant instant(String hongKongTime) {
        return LocalDateTime.parse(hongKongTime).toInstant(ZoneOffset.ofHours(8));
    }

    /** The code with which something is refused. */
    public static Rejection.Code refusal(Runnable attempt) {
        return assertThrows(Rejection.class, attempt::run).code();
    }

    /** Commits a command, and then every job that is due. */
    public <R> R run(Command<R> command) {
        R result = commit(command);
        runJobs();
        return result;
    }

    public void set(Setting setting) {
        run(new ChangeSetting(List.of(setting), Firm.CHIEF, null));
    }

    public void at(String time) {
        now = instant(time);
        runJobs();
    }

    public void after(Duration wait) {
        now = now.plus(wait);
        runJobs();
    }

    public Instant now() {
        return now;
    }

    public void bankInReach(boolean inReach) {
        bankInReach = inReach;
        runJobs();
    }

    public Settings settings() {
        return store.settings();
    }

    public <V> V get(Key<V> key) {
        return store.get(key);
    }

    public Account account() {
        return store.get(accountId);
    }

    public void suspend(boolean suspended) {
        run(new SuspendAccount(accountId, suspended, Firm.SUPERVISOR, "Compliance."));
    }

    /** Available, frozen and in transit, in whole units. */
    public String balance() {
        Balance balance = account().balance();
        return Stream.of(balance.available(), balance.frozen(), balance.inTransit())
                .map(minorUnits -> account().ccy().format(minorUnits).replace(".00", ""))
                .collect(Collectors.joining(" / "));
    }

    public List<Case> openCases() {
        return store.openCases.stream().map(store::get).toList();
    }

    /** Each open case as its priority and kind. */
    public List<String> cases() {
        return openCases().stream()
                .map(found -> found.finding().priority() + " " + found.finding().kind())
                .toList();
    }

    public Money money(String decimal) {
        return Money.parse(decimal, account().ccy());
    }

    public Caller caller(Actor actor) {
        return new Caller(actor, null, "key" + requests++);
    }

    public BankAccountId bankAccount(String channel) {
        return bankAccount(channel, Customers.HOLDER);
    }

    public BankAccountId bankAccount(String channel, String holder) {
        return run(Firm.bankAccount(USER, channel, holder)).value().id();
    }

    public void fund(String amount) {
        Ticket deposit = deposit(amount, DepositDetails.PLAIN);
        for (int i = 0; deposit.state() == State.MANUAL_CONFIRM; i++) {
            deposit.approve(Firm.SUPERVISORS.get(i));
        }
    }

    public Ticket create(Command<Created<Procedure>> command) {
        return new Ticket(this, run(command).value().id());
    }

    public Ticket withdraw(String amount, String channel) {
        return withdraw(amount, bankAccount(channel), 0, WithdrawalDetails.PLAIN);
    }

    public Ticket withdraw(String amount, BankAccountId payee, long fee, WithdrawalDetails details) {
        return create(new Withdraw(caller(Firm.SERVICE), accountId, money(amount), fee, payee, null, null, details));
    }

    public Ticket deposit(String amount, DepositDetails details) {
        return deposit(amount, "IN" + requests, details);
    }

    public Ticket deposit(String amount, String reference, DepositDetails details) {
        return create(new MakeDeposit(
                caller(Firm.SERVICE), accountId, money(amount), Firm.CAREFUL, reference, null, details));
    }

    public Ticket pull(String amount) {
        BankAccountId payer = bankAccount(Firm.CAREFUL);
        return create(new MakeDeposit(
                caller(Firm.SERVICE), accountId, money(amount), null, null, payer, DepositDetails.PLAIN));
    }

    /** Asks to settle some of the one item in suspense or, if there is none, of the one open case. */
    public Ticket settle(BizType type, String amount, Book from, Book to) {
        List<Case> inSuspense =
                openCases().stream().filter(found -> found.item() != null).toList();
        List<Case> cases = inSuspense.isEmpty() ? openCases() : inSuspense;
        assertThat(cases).hasSize(1);
        return settle(cases.get(0).id(), type, amount, from, to);
    }

    public Ticket settle(CaseId caseId, BizType type, String amount, Book from, Book to) {
        Function<Book, Side> side = book -> new Side(book, book.bucket() ? accountId : null);
        var details = new CaseBookingDetails(caseId, side.apply(from), side.apply(to), "Traced.");
        return create(new BookCase(caller(Firm.OPERATOR), type, money(amount), details));
    }

    /** What the console would offer this person. */
    public List<Act.Offer> offers(Procedure procedure, Actor actor) {
        var facts = store.settings().asFacts();
        store.load(facts, procedure.id());
        return Decision.ask(facts, now, decision -> Act.offers(decision, procedure, actor));
    }

    private void runJobs() {
        for (List<Command<?>> due = lease(); !due.isEmpty(); due = lease()) {
            due.forEach(this::commit);
        }
    }

    private List<Command<?>> lease() {
        return store.jobs.lease(now, channel -> bankInReach);
    }

    @SuppressWarnings("unchecked")
    private <R> R commit(Command<R> command) {
        var request = new Store.Request(command);
        while (!request.answered()) {
            boolean mandate = command instanceof RegisterBankAccount;
            for (BankCall call : store.commit(List.of(request), now, channel -> bankInReach || mandate)) {
                if (call instanceof TransferCall transfer) {
                    calls.add(transfer);
                } else if (call instanceof MandateCall asked) {
                    BankAccount account = asked.bankAccount();
                    commit(new Mandates.Answered(
                            account.id(), account.revision(), account.closing() ? Mandate.CLOSED : Mandate.OPEN));
                }
            }
        }
        if (request.outcome instanceof Outcome.Rejected<?> rejected) {
            throw rejected.rejection();
        }
        return ((Outcome.Accepted<R>) request.outcome).result();
    }
}
