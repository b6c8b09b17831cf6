package io.sluice.simulation;

import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cash.suspense.BookCase;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import java.util.List;

/** People who move money out of suspense, now and then more than there is, and resolve the cases that are no exposure's. */
final class CaseWorkers implements Participant {
    private final World world;
    private final Store store;
    private final Dice dice;
    private int requests;

    CaseWorkers(World world) {
        this.world = world;
        this.store = world.store;
        this.dice = world.dice;
    }

    @Override
    public void step() {
        if (world.healed()) {
            store.openCases.forEach(id -> work(store.get(id)));
        } else if (!store.openCases.isEmpty() && dice.percent(6)) {
            work(store.get(dice.pick(store.openCases)));
        }
    }

    private void work(Case found) {
        Case.Item item = found.item();
        if (found.exposure() != null) {
            return;
        }
        if (item != null && (item.onSuspense() || world.mishap(15))) {
            settle(found, item);
        } else if (!found.finding().kind().closesItself() || world.mishap(5)) {
            var action = world.mishap(5) ? dice.pick(List.of(WorkCase.Action.values())) : WorkCase.Action.RESOLVE;
            world.send(new WorkCase(found.id(), action, dice.pick(Firm.REVIEWERS), "Dealt with."));
        }
    }

    private void settle(Case found, Case.Item item) {
        long whole = world.mishap(3) ? Math.abs(item.open().minorUnits()) + dice.below(2) : item.unclaimed();
        var amount = new Money(world.mishap(8) ? whole / 2 : whole, item.open().ccy());
        if (amount.minorUnits() == 0) {
            return;
        }
        Side anyone = Side.customer(world.customers.any().account().id());
        Side owner = found.finding().accountId() == null
                ? anyone
                : Side.customer(found.finding().accountId());
        Side someone = dice.percent(60) ? owner : anyone;
        Side suspense = Side.house(Book.SUSPENSE);
        Side fees = Side.house(Book.FEES);
        if (!item.onSuspense()) {
            Side bank = Side.house(Book.bank(found.finding().channel()));
            ask(BizType.ADJUSTMENT, amount, found, owner, dice.percent(50) ? bank : someone);
        } else if (item.open().minorUnits() < 0) {
            ask(BizType.ADJUSTMENT, amount, found, dice.percent(50) ? someone : fees, suspense);
        } else if (dice.percent(20)) {
            ask(
                    BizType.ADJUSTMENT,
                    amount,
                    found,
                    suspense,
                    Side.house(Book.bank(found.finding().channel())));
        } else if (dice.percent(45)) {
            ask(BizType.ALLOCATE, amount, found, suspense, someone);
        } else if (dice.percent(80)) {
            ask(BizType.RETURN_TO_PAYER, amount, found, suspense, Side.house(Book.bank(Firm.MANUAL)));
        } else {
            ask(BizType.ADJUSTMENT, amount, found, suspense, fees);
        }
    }

    private void ask(BizType type, Money amount, Case found, Side from, Side to) {
        var caller = new Caller(dice.pick(Firm.REVIEWERS), null, "settle" + requests++);
        world.send(new BookCase(caller, type, amount, new CaseBookingDetails(found.id(), from, to, "Traced.")));
    }
}
