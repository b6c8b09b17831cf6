package io.sluice.rules.payments;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.cash.withdrawal.Withdraw;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.OpenAccount;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.journal.JournalDetails;
import io.sluice.rules.payments.journal.Leg;
import io.sluice.rules.payments.journal.MakeJournal;
import io.sluice.rules.payments.refund.MakeRefund;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Portion;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.LocalDate;
import java.util.List;

/** A {@link Desk} with the trading system's calls. Its customer has 100,000 HKD on Monday 2027-02-01, and two empty accounts. */
final class TradingDesk {
    static final Side CLEARING = Side.house(Book.clearing("trading"));
    static final Side FEES = Side.house(Book.FEES);
    static final LocalDate WEDNESDAY = LocalDate.of(2027, 2, 3);

    final Desk desk = new Desk();
    final Side main = Side.customer(desk.account().id());
    final Side second = open(Desk.USER, Market.HKCC, "HKD", 0);
    final Side dollars = open(Desk.USER, Market.US, "USD", 0);
    final Side stranger = open("stranger", Market.HK, "HKD", 0);

    Side open(String user, Market market, String ccy, long creditLimit) {
        var identity = new Account.Identity("other-" + user, market, Currency.of(ccy));
        var profile = new Account.Profile(user, identity, "Chan Tai Man", List.of(), false, creditLimit);
        return Side.customer(
                desk.run(new OpenAccount(profile, Firm.SERVICE)).value().id());
    }

    Account account(Side side) {
        return desk.get(side.accountId());
    }

    /** Available, and the part of that which has settled. */
    String cash(Side side) {
        Account account = account(side);
        return (account.ccy().format(account.balance().available()) + " / "
                        + account.ccy().format(account.settledCash(desk.now())))
                .replace(".00", "");
    }

    Ticket sell(Side to, String amount) {
        return transfer(amount, new TransferDetails(CLEARING, to, false, null, null, WEDNESDAY, false, null, null));
    }

    Ticket move(Side from, Side to, String amount) {
        return transfer(amount, new TransferDetails(from, to, false, null, null));
    }

    Ticket hold(Side from, Side to, String amount) {
        return transfer(amount, new TransferDetails(from, to, true, null, null));
    }

    Ticket force(Side from, Side to, String amount) {
        return transfer(amount, new TransferDetails(from, to, false, null, null, null, true, null, null));
    }

    Ticket transfer(String amount, TransferDetails details) {
        return desk.create(new MakeTransfer(
                desk.caller(Firm.SERVICE), money(amount, details.from(), details.to()), null, details));
    }

    Ticket fill(Ticket hold, String amount) {
        return act(hold, Action.CAPTURE, new Portion.Asked(amount, false, false));
    }

    Ticket increase(Ticket hold, String amount) {
        return act(hold, Action.INCREASE, Portion.Asked.of(amount));
    }

    Ticket act(Ticket hold, Action action, Portion.Asked part) {
        desk.run(new Act(hold.id(), action, hold.procedure().version(), null, part, Firm.SERVICE, "Filled."));
        return hold;
    }

    Ticket refund(Ticket original, String amount) {
        return desk.create(new MakeRefund(desk.caller(Firm.SERVICE), original.id(), amount, null));
    }

    Ticket withdraw(Side from, String amount) {
        return desk.create(new Withdraw(
                desk.caller(Firm.SERVICE),
                from.accountId(),
                money(amount, from, from),
                0,
                desk.bankAccount(Firm.MANUAL),
                null,
                null,
                WithdrawalDetails.PLAIN));
    }

    Leg leg(Side from, Side to, String amount) {
        return leg(from, to, amount, null, false);
    }

    Leg leg(Side from, Side to, String amount, LocalDate withdrawableOn, boolean force) {
        return new Leg(from, to, money(amount, from, to), withdrawableOn, force, null, null, null);
    }

    Ticket journal(Leg... legs) {
        return desk.create(
                new MakeJournal(desk.caller(Firm.SERVICE), null, new JournalDetails(List.of(legs), null, null, null)));
    }

    private Money money(String amount, Side from, Side to) {
        return Money.parse(amount, account(from.accountId() != null ? from : to).ccy());
    }
}
