package io.sluice.rules;

import static io.sluice.simulation.Desk.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.decision.Rejection;
import io.sluice.rules.cash.move.BankMove;
import io.sluice.rules.cash.move.MakeBankMove;
import io.sluice.rules.procedure.State;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class BankMoveTest {
    private final Desk desk = new Desk();

    @Test
    void aSurplusIsDrawnOnlyOnTheDayThatItWasFound() {
        Ticket drawing = ask(10_000L);
        Ticket other = ask(null).after(Duration.ofDays(1));

        assertThat(refusal(() -> drawing.approve(Firm.SUPERVISOR))).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
        assertThat(other.approve(Firm.SUPERVISOR).state()).isEqualTo(State.TRANSFER_MANUAL);
    }

    private Ticket ask(Long surplus) {
        return desk.create(new MakeBankMove(
                desk.caller(Firm.OPERATOR),
                desk.money("100"),
                Firm.MANUAL,
                new BankMove.Details(Firm.CAREFUL, "Fees."),
                surplus));
    }
}
