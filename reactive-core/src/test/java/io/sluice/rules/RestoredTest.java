package io.sluice.rules;

import static io.sluice.simulation.Desk.refusal;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.DoubtAfterRestore;
import io.sluice.rules.review.WorkReview;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import org.junit.jupiter.api.Test;

/** What people may do to a Procedure that may have been paid after the backup that holds it. */
class RestoredTest {
    private final Desk desk = new Desk();

    @Test
    void oneInReviewIsGivenBackOnlyOnceTheBankDeniesHavingIt() {
        Ticket withdrawal = desk.withdraw("100", desk.bankAccount(Firm.CAREFUL), 0, new WithdrawalDetails(true, null));
        desk.run(new DoubtAfterRestore(withdrawal.id()));
        assertThat(refusal(() -> withdrawal.act(Action.CANCEL, Firm.SERVICE)))
                .isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
        assertThat(refusal(() -> withdrawal.work(WorkReview.Action.REJECT, Firm.OPERATOR)))
                .isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
        assertThat(withdrawal
                        .answer(BankResult.NO_SUCH_TRANSFER)
                        .act(Action.CANCEL, Firm.SERVICE)
                        .state())
                .isEqualTo(State.CANCELLED);
    }

    @Test
    void aPaymentByHandIsCheckedAfterEveryRestore() {
        Ticket withdrawal = desk.withdraw("100", Firm.MANUAL).after(Duration.ofMinutes(2));
        for (int restore = 0; restore < 2; restore++) {
            desk.run(new DoubtAfterRestore(withdrawal.id()));
            assertThat(refusal(() -> withdrawal.act(Action.START_TRANSFER, Firm.OPERATOR)))
                    .isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
            desk.run(new WorkCase(
                    desk.openCases().get(0).id(), WorkCase.Action.RESOLVE, Firm.SUPERVISOR, "Not on the statement."));
        }
        assertThat(withdrawal.act(Action.START_TRANSFER, Firm.OPERATOR).state()).isEqualTo(State.TRANSFER_MANUAL);
    }

    @Test
    void aReturnToItsPayerIsNotApprovedAgainUnchecked() {
        desk.deposit("100", new DepositDetails(DepositDetails.Type.HIGH_RISK, null, null, null, null, null, null))
                .work(WorkReview.Action.REJECT, Firm.OPERATOR);
        Ticket back = desk.settle(BizType.RETURN_TO_PAYER, "100", Book.SUSPENSE, Book.bank(Firm.MANUAL));
        desk.run(new DoubtAfterRestore(back.id()));
        assertThat(refusal(() -> back.approve(Firm.SUPERVISOR))).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
    }
}
