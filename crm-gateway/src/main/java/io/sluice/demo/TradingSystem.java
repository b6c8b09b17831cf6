package io.sluice.demo;

import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.journal.JournalDetails;
import io.sluice.rules.payments.journal.Leg;
import io.sluice.rules.payments.journal.MakeJournal;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Portion;
import io.sluice.rules.procedure.Procedure;
import io.sluice.runtime.engine.Engine;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import reactor.core.publisher.Mono;

/** What a trading system would ask for on behalf of one demo customer, who has just paid in. */
record TradingSystem(Engine engine, InstantSource clock, Side customer) {
    private static final Side CLEARING = Side.house(Book.clearing("trading"));
    private static final Side FEES = Side.house(Book.FEES);

    /** An order that is partly filled, and then a sale that has yet to settle. Gives the sale. */
    Mono<Procedure> day(String order) {
        var buy = new TransferDetails(customer, CLEARING, true, null, null, null, false, "trade", "Buy 200 shares");
        LocalDate settles = TradingDay.dateAt(clock.instant()).plusDays(2);
        var sell = new JournalDetails(
                List.of(
                        new Leg(CLEARING, customer, hkd("15500.00"), settles, false, null, null, null),
                        new Leg(customer, FEES, hkd("50.00"), null, false, null, "commission", null)),
                null,
                "trade",
                "Sell 50 shares");
        var half = new Portion.Asked("29900.00", false, false);
        return transfer(order, "60000.00", buy)
                .flatMap(held -> engine.submit(
                        new Act(held.id(), Action.CAPTURE, held.version(), null, half, Staff.SERVICE, "100 at 299")))
                .then(engine.submit(new MakeJournal(Staff.calling(order + "-sale"), order, sell)))
                .map(Created::value);
    }

    /** A purchase that settles for 15 more than the customer has. */
    Mono<Procedure> overdraw(String order) {
        var settlement = new TransferDetails(
                customer, CLEARING, false, null, null, null, true, "trade", "Settlement of a purchase");
        return transfer(order, "1000015.00", settlement);
    }

    private Mono<Procedure> transfer(String order, String amount, TransferDetails details) {
        return engine.submit(new MakeTransfer(Staff.calling(order), hkd(amount), order, details))
                .map(Created::value);
    }

    private static Money hkd(String amount) {
        return Money.parse(amount, Customer.HKD);
    }
}
