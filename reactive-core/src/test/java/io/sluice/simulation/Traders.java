package io.sluice.simulation;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.payments.journal.JournalDetails;
import io.sluice.rules.payments.journal.Leg;
import io.sluice.rules.payments.journal.MakeJournal;
import io.sluice.rules.payments.refund.MakeRefund;
import io.sluice.rules.payments.refund.Refunds;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.CloseAccount;
import io.sluice.rules.procedure.Portion;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A trading system and its customers. They live on sale proceeds, and try every way to get those out before they settle:
 * withdrawals, their other accounts, exchanges, holds, refunds and other users. It forces fees on anyone.
 */
final class Traders implements Participant {
    static final String USER = "trader";

    /** What a US dollar costs in Hong Kong dollars. */
    static final int RATE = 8;

    /** The category of a transfer that is half of an exchange. */
    static final String EXCHANGED = "exchanged";

    private static final Side CLEARING = Side.house(Firm.CLEARING);
    private static final Side FEES = Side.house(Book.FEES);

    /** Two accounts in HKD, and then one in USD. */
    private record Trader(List<Account> accounts, BankAccountId bankAccount) {}

    private final World world;
    private final Store store;
    private final Dice dice;
    private final List<Trader> all = new ArrayList<>();
    private final List<Caller> asked = new ArrayList<>();

    Traders(World world) {
        this.world = world;
        this.store = world.store;
        this.dice = world.dice;
    }

    /** Works on a hold as an order's fills and amendments would, a few times over. */
    static void fill(World world, ProcedureId id) {
        Procedure held = id == null ? null : world.store.get(id);
        if (held == null || held.state().end()) {
            return;
        }
        Dice dice = world.dice;
        Money whole = held.terms().amount();
        boolean more = dice.percent(30);
        var part = new Portion.Asked(
                whole.ccy().format(1 + whole.minorUnits() / (2 + dice.below(4))),
                more || dice.percent(20),
                !more && dice.percent(10));
        world.send(new Act(
                id, more ? Action.INCREASE : Action.CAPTURE, held.version(), null, part, Firm.SERVICE, "Filled."));
        if (dice.percent(70)) {
            world.within(Duration.ofMinutes(1), () -> fill(world, id));
        }
    }

    @Override
    public void step() {
        if (world.healed() || dice.percent(10)) {
            makeOverdraftsGood();
        }
        // With outside funds there is no trading on this ledger.
        if (world.healed() || world.assetSystem != null || !dice.percent(14)) {
            return;
        }
        if (all.size() < 2) {
            all.add(open(USER + all.size()));
            return;
        }
        Trader trader = dice.pick(all);
        Account account = store.get(dice.pick(trader.accounts()).id());
        Side own = Side.customer(account.id());
        long funds = account.ownCash();
        var amount = new Money(
                funds == 0 || dice.percent(15) ? 1 + dice.below(1_000_000) : Math.max(1, funds / (1 + dice.below(2))),
                account.ccy());
        switch (funds == 0 && dice.percent(60) ? 0 : dice.below(14)) {
            case 0 -> sell(own, new Money(1_000 + dice.below(1_000_000), account.ccy()));
            case 1 -> buy(own, amount);
            case 2 -> transfer(own, Side.customer(dice.pick(trader.accounts()).id()), amount, false, null, false);
            case 3 -> exchange(trader, account, amount);
            case 4, 5 ->
                world.send(new Withdraw(
                        caller(), account.id(), amount, 0, trader.bankAccount(), null, null, WithdrawalDetails.PLAIN));
            case 6 ->
                transfer(own, Side.customer(world.customers.any().account().id()), amount, false, null, false);
            case 7 -> refund();
            case 8 -> passOn(dice.percent(50) ? account : world.customers.any().account(), amount);
            case 9 ->
                force(store.get(
                        (dice.percent(40) ? account : world.customers.any().account()).id()));
            case 10 -> payDividend();
            case 11 -> exchangeInTwo(trader, account, amount);
            case 12 -> charge(world.customers.any().account());
            default -> close(trader);
        }
    }

    private void sell(Side own, Money proceeds) {
        LocalDate settles = TradingDay.dateAt(world.now()).plusDays(dice.below(6));
        if (dice.percent(50)) {
            transfer(CLEARING, own, proceeds, false, settles, false);
        } else {
            journal(List.of(
                    leg(CLEARING, own, proceeds, settles, false),
                    leg(own, FEES, new Money(1 + dice.below(2_000), proceeds.ccy()), null, dice.percent(30))));
        }
    }

    private void buy(Side own, Money amount) {
        boolean hold = dice.percent(60);
        Caller caller = transfer(own, CLEARING, amount, hold, null, false);
        if (hold) {
            world.within(Duration.ofMinutes(1), () -> fill(world, store.get(caller.key())));
        }
    }

    private void exchange(Trader trader, Account from, Money sold) {
        boolean dollars = from.ccy().code().equals("USD");
        Account to = trader.accounts().get(dollars ? 0 : 2);
        long bought = dollars ? sold.minorUnits() * RATE : sold.minorUnits() / RATE;
        if (bought > 0) {
            journal(List.of(
                    leg(Side.customer(from.id()), CLEARING, sold, null, false),
                    leg(CLEARING, Side.customer(to.id()), new Money(bought, to.ccy()), null, false)));
        }
    }

    /** The same as two transfers, to an account in either currency. */
    private void exchangeInTwo(Trader trader, Account from, Money sold) {
        Account to = dice.pick(trader.accounts());
        long value = sold.minorUnits() * (from.ccy().code().equals("USD") ? RATE : 1);
        var bought = new Money(value / (to.ccy().code().equals("USD") ? RATE : 1), to.ccy());
        String key = "halves" + world.steps();
        var first = new Caller(Firm.SERVICE, null, key);
        world.tryNow(new MakeTransfer(
                first,
                sold,
                null,
                new TransferDetails(
                        Side.customer(from.id()), CLEARING, false, null, null, null, false, EXCHANGED, null)));
        if (bought.minorUnits() > 0 && store.get(store.get(first.key())).state() == State.TRANSFER_DONE) {
            world.send(new MakeTransfer(
                    new Caller(Firm.SERVICE, null, key + "b"),
                    bought,
                    null,
                    new TransferDetails(
                            CLEARING, Side.customer(to.id()), false, null, null, null, false, EXCHANGED, null)));
        }
    }

    private void charge(Account payer) {
        transfer(
                Side.customer(payer.id()),
                FEES,
                new Money(1 + dice.below(30_000_000), payer.ccy()),
                false,
                null,
                false);
    }

    private void passOn(Account payer, Money small) {
        Account payee = world.customers.any().account();
        var amount = new Money(dice.percent(50) ? small.minorUnits() : 1 + dice.below(100_000_000), payer.ccy());
        journal(List.of(
                leg(Side.customer(payer.id()), CLEARING, amount, null, dice.percent(20)),
                leg(CLEARING, Side.customer(payee.id()), amount, null, false)));
    }

    private void refund() {
        ProcedureId id = store.get(asked.get(asked.size() - 1 - dice.below(Math.min(10, asked.size())))
                .key());
        if (id != null) {
            Procedure original = store.get(id);
            long part = Refunds.left(original) / (1 + dice.below(2));
            world.send(
                    new MakeRefund(caller(), id, original.terms().amount().ccy().format(part), null));
        }
    }

    private void force(Account account) {
        long beyond = account.ownCash() < 50_000_000
                ? account.ownCash() + account.profile().creditLimit()
                : 0;
        transfer(
                Side.customer(account.id()),
                dice.percent(50) ? FEES : CLEARING,
                new Money(beyond + 1 + dice.below(5_000), account.ccy()),
                false,
                null,
                true);
    }

    private void payDividend() {
        journal(Stream.generate(() -> world.customers.any().account())
                .limit(4)
                .map(holder -> leg(
                        CLEARING,
                        Side.customer(holder.id()),
                        new Money(1 + dice.below(50_000), holder.ccy()),
                        null,
                        false))
                .toList());
    }

    /** Money may yet come for a closed account. */
    private void close(Trader trader) {
        Account account = dice.pick(trader.accounts());
        world.send(new CloseAccount(account.id(), true, null, Firm.SERVICE, "The customer asked."));
        if (dice.percent(30)) {
            world.within(Duration.ofSeconds(30), () -> {
                if (store.get(account.id()).closed()) {
                    world.customers.makeGood(account.id(), new Money(1_000, account.ccy()));
                }
            });
        }
        world.within(
                Duration.ofMinutes(5),
                () -> world.send(new CloseAccount(account.id(), false, null, Firm.SUPERVISOR, "Back again.")));
    }

    private void makeOverdraftsGood() {
        for (CaseId id : store.openCases) {
            Case.Finding finding = store.get(id).finding();
            if (finding.kind() == CaseKind.OVERDRAFT && dice.percent(30)) {
                Account account = store.get(finding.accountId());
                transfer(
                        CLEARING,
                        Side.customer(account.id()),
                        new Money(-account.balance().available(), account.ccy()),
                        false,
                        null,
                        false);
            }
        }
    }

    private Trader open(String user) {
        List<Account> accounts = Stream.of(
                        Firm.account(user, Market.HK, "HKD", Customers.HOLDER, 0),
                        Firm.account(user, Market.HKCC, "HKD", Customers.HOLDER, 0),
                        Firm.account(user, Market.US, "USD", Customers.HOLDER, 0))
                .map(request -> world.setUp(request).value())
                .toList();
        sell(Side.customer(accounts.get(0).id()), new Money(500_000, Currency.of("HKD")));
        return new Trader(
                accounts,
                world.setUp(Firm.bankAccount(user, Firm.MANUAL, Customers.HOLDER))
                        .value()
                        .id());
    }

    private Caller transfer(Side from, Side to, Money amount, boolean hold, LocalDate settles, boolean force) {
        Caller caller = caller();
        Instant expiry = hold ? world.now().plus(dice.upTo(Duration.ofMinutes(10))) : null;
        world.send(new MakeTransfer(
                caller, amount, null, new TransferDetails(from, to, hold, expiry, null, settles, force, null, null)));
        return caller;
    }

    private void journal(List<Leg> legs) {
        var request = new MakeJournal(caller(), null, new JournalDetails(legs, null, null, null));
        do {
            world.within(world.mishap(5) ? Duration.ofSeconds(20) : Duration.ZERO, () -> world.send(request));
        } while (world.mishap(3));
    }

    private static Leg leg(Side from, Side to, Money amount, LocalDate settles, boolean force) {
        return new Leg(from, to, amount, settles, force, null, null, null);
    }

    private Caller caller() {
        var caller = new Caller(Firm.SERVICE, null, "trade" + asked.size());
        asked.add(caller);
        return caller;
    }
}
