package io.sluice.rules.payments;

import static io.sluice.rules.payments.TradingDesk.CLEARING;
import static io.sluice.simulation.Desk.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.decision.Rejection;
import io.sluice.rules.payments.refund.Refunds;
import io.sluice.rules.payments.transfer.Authorisation;
import io.sluice.rules.payments.transfer.Authorise;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Portion;
import io.sluice.rules.procedure.State;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PartialFillsTest {
    private final TradingDesk firm = new TradingDesk();
    private final Desk desk = firm.desk;

    @Test
    void anOrderIsFilledInPartsAndRaised() {
        Ticket order = firm.fill(firm.hold(firm.main, CLEARING, "1000"), "400");
        assertThat(desk.balance()).isEqualTo("99000 / 600 / 0");
        assertThat(refusal(() -> firm.fill(order, "600.01"))).isEqualTo(Rejection.Code.INVALID_REQUEST);
        assertThat(refusal(() -> firm.increase(order, "99000.01"))).isEqualTo(Rejection.Code.INSUFFICIENT_FUNDS);
        var byAPerson =
                new Act(order.id(), Action.INCREASE, order.procedure().version(), null, "1", Firm.SUPERVISOR, "More.");
        assertThat(refusal(() -> desk.run(byAPerson))).isEqualTo(Rejection.Code.FORBIDDEN);
        firm.increase(order, "500");
        firm.act(order, Action.CAPTURE, Portion.Asked.of("1000"));
        assertThat(desk.balance()).isEqualTo("98600 / 0 / 0");
        assertThat(Refunds.left(order.procedure())).isEqualTo(140_000);
    }

    @Test
    void aHoldThatHasPaidSomethingEndsDoneHoweverItEnds() {
        Ticket voided = firm.fill(firm.hold(firm.main, CLEARING, "1000"), "100").act(Action.VOID, Firm.SERVICE);
        Ticket emptied = firm.fill(firm.hold(firm.main, CLEARING, "20"), "20");
        Ticket expired = firm.fill(firm.hold(firm.main, CLEARING, "1000"), "3").after(Duration.ofDays(7));
        assertThat(List.of(voided, emptied, expired)).extracting(Ticket::state).containsOnly(State.TRANSFER_DONE);
        assertThat(desk.balance()).isEqualTo("99877 / 0 / 0");
    }

    @Test
    void anIncreaseCannotSlipUnderAThresholdOnAnyDay() {
        desk.fund("900000");
        Ticket hold = firm.increase(firm.hold(firm.main, firm.stranger, "100"), "399900");
        assertThat(refusal(() -> firm.increase(hold, "0.01"))).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
        hold.act(Action.VOID, Firm.SERVICE);

        Ticket older = firm.hold(firm.main, firm.stranger, "100");
        desk.at("2027-02-02T10:00");
        firm.move(firm.main, firm.stranger, "300000");
        assertThat(refusal(() -> firm.increase(older, "200000"))).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
    }

    @ParameterizedTest
    @EnumSource(Authorisation.Period.class)
    void anIncreaseStaysWithinItsAuthorisation(Authorisation.Period period) {
        var grant = new Authorisation.Grant(
                firm.main.accountId(), firm.stranger.accountId(), desk.money("100"), period, null);
        String given = desk.run(new Authorise(desk.caller(Firm.SERVICE), grant))
                .value()
                .id();
        Ticket hold = firm.increase(
                firm.transfer("60", new TransferDetails(firm.main, firm.stranger, true, null, given)), "40");
        assertThat(refusal(() -> firm.increase(hold, "0.01"))).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
    }

    @Test
    void aSuspendedAccountsFillIsSettledOnlyByForce() {
        Ticket order = firm.hold(firm.main, CLEARING, "1000");
        Ticket payment = firm.hold(firm.main, firm.stranger, "10");
        desk.suspend(true);
        var forced = new Portion.Asked(null, true, true);
        assertThat(refusal(() -> firm.fill(order, "1"))).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
        assertThat(refusal(() -> firm.increase(order, "1"))).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
        assertThat(refusal(() -> firm.act(payment, Action.CAPTURE, forced))).isEqualTo(Rejection.Code.INVALID_REQUEST);
        assertThat(firm.act(order, Action.CAPTURE, forced).state()).isEqualTo(State.TRANSFER_DONE);
    }
}
