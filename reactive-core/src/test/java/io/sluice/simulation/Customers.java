package io.sluice.simulation;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.Mandate;
import io.sluice.bank.SealedNumber;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cash.deposit.BankDeposit;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.cash.withdrawal.BankWithdrawal;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.mandates.Mandates;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The services that ask for withdrawals and deposits, and ask again when they are unsure. */
final class Customers implements Participant {
    static final String HOLDER = "Chan Tai Man";
    static final String STRANGER = "Lee Siu Ming";
    private static final Duration LATE = Duration.ofHours(30);
    private static final int USERS = 10;
    private static final int STEPS_FOR_A_DEPOSIT = 4;

    record Customer(Account account, List<BankAccount> bankAccounts) {}

    private final World world;
    private final Dice dice;
    private final List<Customer> all = new ArrayList<>();
    private final Map<AccountId, Integer> lastMadeGood = new HashMap<>();
    private int requests;

    Customers(World world) {
        this.world = world;
        this.dice = world.dice;
    }

    void open() {
        for (int i = 0; i < USERS; i++) {
            String user = "user" + i;
            Market market = dice.pick(List.of(Market.values()));
            // The shipped policy has no thresholds for yen.
            String ccy = dice.percent(4) ? "JPY" : market == Market.US ? "USD" : market == Market.HK ? "HKD" : "CNH";
            OpenAccount opening = Firm.account(user, market, ccy, HOLDER, dice.percent(25) ? 5_000_000 : 0);
            Account account = world.setUp(world.assetSystem == null ? opening : Firm.withOutsideFunds(opening))
                    .value();
            List<BankAccount> bankAccounts = new ArrayList<>();
            for (String channel : Firm.CHANNELS) {
                BankAccount asked = world.setUp(Firm.bankAccount(user, channel, dice.percent(6) ? STRANGER : HOLDER))
                        .value();
                boolean pending = asked.mandate() == Mandate.PENDING;
                bankAccounts.add(
                        pending
                                ? world.setUp(new Mandates.Answered(asked.id(), asked.revision(), Mandate.OPEN))
                                : asked);
            }
            all.add(new Customer(account, bankAccounts));
            if (dice.percent(70)) {
                report(
                        account,
                        new Money(dice.percent(50) ? 25_000_000 : 2_000_000_000, account.ccy()),
                        DepositDetails.PLAIN);
            }
        }
    }

    Customer any() {
        return dice.pick(all);
    }

    @Override
    public void step() {
        if (!world.healed() && !world.store.unsettled.isEmpty() && dice.percent(2)) {
            emptyAccount(world.model.holdings.transferOf(dice.pick(world.store.unsettled)).owner);
        }
        if (world.healed() || !dice.percent(35)) {
            return;
        }
        Customer customer = any();
        Account account = customer.account();
        int largest = dice.percent(80) ? 3_000_000 : dice.percent(70) ? 60_000_000 : 1_000_000_000;
        var amount = new Money(1 + dice.below(largest), account.ccy());
        if (dice.percent(10)) {
            actAtBank(customer, amount);
        } else if (dice.percent(60)) {
            withdraw(customer, amount);
        } else if (dice.percent(50)) {
            report(account, amount, details(amount));
        } else {
            BankAccountId payer = customer.bankAccounts()
                    .get(dice.below(Firm.AUTOMATIC.size()))
                    .id();
            ask(
                    caller -> new MakeDeposit(caller, account.id(), amount, null, null, payer, DepositDetails.PLAIN),
                    false);
        }
    }

    /** A customer who owes a correction pays in what their account lacks. */
    void makeGood(AccountId id, Money owed) {
        if (world.steps() >= lastMadeGood.getOrDefault(id, 0) + STEPS_FOR_A_DEPOSIT) {
            lastMadeGood.put(id, world.steps());
            Account account = world.store.get(id);
            report(
                    account,
                    new Money(owed.minorUnits() - account.balance().available(), owed.ccy()),
                    DepositDetails.PLAIN);
        }
    }

    /** A customer whose money is in dispute takes out all that they can. */
    private void emptyAccount(AccountId id) {
        for (Customer customer : all) {
            Account account = world.store.get(customer.account().id());
            if (account.id().equals(id) && account.ownCash() > 0) {
                withdraw(customer, new Money(account.ownCash(), account.ccy()));
            }
        }
    }

    /** A service sees a pull's money arrive, and reports it under either reference. */
    void reportCollection(Procedure pull, BankLine transfer) {
        String reference = dice.percent(50) ? transfer.reference : transfer.bankReference;
        world.send(new MakeDeposit(
                caller(),
                pull.terms().accountId(),
                transfer.amount,
                transfer.channel,
                reference,
                null,
                DepositDetails.PLAIN));
    }

    /** A customer starts it at their bank, and now and then names an account that nobody has. */
    private void actAtBank(Customer customer, Money amount) {
        BankAccount own = customer.bankAccounts().get(dice.below(Firm.AUTOMATIC.size()));
        String channel = own.channel();
        Account.Identity named =
                dice.percent(15) ? null : customer.account().profile().identity();
        AccountId owner = named == null ? null : customer.account().id();
        Command<?> notice;
        if (dice.percent(50)) {
            var arrival = new BankAnswer(
                    BankResult.PAID,
                    world.bank.payIn(channel, amount, owner).bankReference,
                    null,
                    amount,
                    null,
                    null,
                    null,
                    null);
            notice = new BankDeposit(channel, named, own.number(), own.holderName(), arrival);
        } else {
            SealedNumber payee =
                    dice.percent(10) ? new SealedNumber("sealed", "unregistered", "****1234") : own.number();
            notice = new BankWithdrawal(channel, named, payee, world.bank.takeRequest(channel, amount, owner));
        }
        do {
            world.within(
                    notice instanceof BankDeposit && world.mishap(4) ? LATE : Duration.ofSeconds(20),
                    () -> world.send(notice));
        } while (world.mishap(5));
    }

    private void withdraw(Customer customer, Money amount) {
        BankAccountId payee = dice.pick(customer.bankAccounts()).id();
        String channel = dice.percent(5) ? Firm.MANUAL : null;
        String task = dice.percent(50) ? "task" + requests : null;
        long fee = dice.percent(25) ? 1 + dice.below(5_000) : 0;
        var details = new WithdrawalDetails(dice.percent(4), null);
        ask(
                caller -> new Withdraw(caller, customer.account().id(), amount, fee, payee, channel, task, details),
                task != null);
    }

    /** The service may report it only after a statement has shown it, under an id of its own, or never. */
    private void report(Account account, Money amount, DepositDetails details) {
        String channel = dice.pick(Firm.CHANNELS);
        BankLine transfer = world.bank.payIn(channel, amount, account.id());
        String reference = world.mishap(3)
                ? world.bank.book.alsoKnownAs(transfer, "OWN" + transfer.bankReference)
                : transfer.bankReference;
        Runnable tell = () ->
                ask(caller -> new MakeDeposit(caller, account.id(), amount, channel, reference, null, details), true);
        if (world.mishap(4)) {
            world.within(LATE, tell);
        } else if (!world.mishap(1)) {
            tell.run();
        }
    }

    private DepositDetails details(Money amount) {
        if (dice.percent(15)) {
            String applyId = "%032d".formatted(requests);
            return new DepositDetails(
                    DepositDetails.Type.NORMAL_HOLD, DepositDetails.HoldType.EXCHANGE, applyId, null, null, null, null);
        }
        return new DepositDetails(
                dice.percent(8) ? DepositDetails.Type.HIGH_RISK : DepositDetails.Type.NORMAL,
                null,
                null,
                dice.percent(8) ? STRANGER : "CHAN  TAI MAN",
                amount.minorUnits() + (dice.percent(4) ? 1 : 0),
                null,
                null);
    }

    /** A repeat comes under the same idempotency key or, if there is a business key, under another. */
    private void ask(Function<Caller, Command<?>> request, boolean hasBusinessKey) {
        Caller caller = caller();
        Command<?> first = request.apply(caller);
        world.within(world.mishap(3) ? Duration.ofMinutes(2) : Duration.ZERO, () -> world.send(first));
        if (world.mishap(2)) {
            Command<?> repeat = request.apply(hasBusinessKey && dice.percent(50) ? caller() : caller);
            world.within(Duration.ofSeconds(20), () -> world.send(repeat));
        }
    }

    private Caller caller() {
        return new Caller(Firm.SERVICE, null, "key" + requests++);
    }
}
