package io.sluice.rules;

import static io.sluice.bank.BankResult.ACCEPTED;
import static io.sluice.bank.BankResult.NOT_SENT;
import static io.sluice.bank.BankResult.NO_SUCH_TRANSFER;
import static io.sluice.bank.BankResult.PAID;
import static io.sluice.bank.BankResult.REFUSED;
import static io.sluice.bank.BankResult.RETURNED;
import static io.sluice.bank.BankResult.TAKEN_NOT_PAID;
import static io.sluice.bank.BankResult.TRY_AGAIN;
import static io.sluice.bank.BankResult.UNKNOWN;
import static io.sluice.rules.procedure.bank.TransferCall.Kind.QUERY;
import static io.sluice.rules.procedure.bank.TransferCall.Kind.REFUND;
import static io.sluice.rules.procedure.bank.TransferCall.Kind.SUBMIT;
import static io.sluice.simulation.Desk.refusal;
import static io.sluice.simulation.Firm.CAREFUL;
import static io.sluice.simulation.Firm.OPERATOR;
import static io.sluice.simulation.Firm.SUPERVISOR;
import static java.time.Duration.ofDays;
import static java.time.Duration.ofMinutes;
import static java.time.Duration.ofSeconds;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.withdrawal.WithdrawalProgress;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankAnswered;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.procedure.bank.TransferCall;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.ReviewState;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

/** No answer is not a no: silence, late answers, refunds and contradictions. */
class UnknownOutcomesTest {
    private final Desk desk = new Desk();
    private final Ticket withdrawal = desk.withdraw("10000", CAREFUL);

    @Test
    void aLossThatWasAdjustedCannotBeReversedToo() {
        Ticket guessed = paidOnAGuessAndThenRefused();
        desk.settle(BizType.ADJUSTMENT, "10000", Book.bank(Firm.CAREFUL), Book.AVAILABLE)
                .approve(Firm.SUPERVISOR);

        assertThat(Desk.refusal(() -> guessed.act(Action.REVERSE, Firm.SUPERVISOR)))
                .isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
    }

    @Test
    void aReversalThatWaitsForItsRefundCannotBeAdjustedToTheCustomerToo() {
        withdrawal.answer(PAID).report(BankResult.TAKEN_NOT_PAID).actWithApproval(Action.REVERSE);

        assertThat(Desk.refusal(() -> desk.settle(BizType.ADJUSTMENT, "10000", Book.bank(CAREFUL), Book.AVAILABLE)))
                .isEqualTo(Rejection.Code.INVALID_REQUEST);
    }

    @Test
    void aLossThatWasReversedLeavesNoCaseToAdjust() {
        paidOnAGuessAndThenRefused().actWithApproval(Action.REVERSE);

        assertThat(desk.cases()).isEmpty();
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
    }

    @Test
    void whenThePollsRunOutTheMoneyStaysPutUntilALateAnswerFinishesIt() {
        withdrawal.answer(ACCEPTED);
        int version = withdrawal.procedure().version();
        for (int poll = 1; poll < 10; poll++) {
            withdrawal.after(ofSeconds(5)).answer(ACCEPTED);
        }
        assertThat(withdrawal.procedure().version())
                .as("a poll that learns nothing")
                .isEqualTo(version);

        withdrawal.after(ofSeconds(5)).answer(ACCEPTED);
        assertThat(withdrawal.procedure().attention()).isEqualTo(Attention.OUTCOME_UNKNOWN);
        assertThat(desk.cases()).containsExactly("P1 OUTCOME_UNKNOWN");
        assertThat(desk.balance()).isEqualTo("90000 / 0 / 10000");

        for (int poll = 1; poll <= 250; poll++) {
            assertThat(withdrawal.after(ofMinutes(5)).calls()).hasSize(11 + poll);
            withdrawal.answer(poll < 250 ? ACCEPTED : PAID);
        }
        assertThat(withdrawal.state()).isEqualTo(State.TRANSFER_DONE);
        assertThat(desk.cases()).isEmpty();
        assertThat(desk.balance()).isEqualTo("90000 / 0 / 0");
    }

    @Test
    void anExpiredLeaseIsUnknownAndTheStalledWorkersAnswerStillCounts() {
        TransferCall stalled = withdrawal.calls().get(0);
        assertThat(withdrawal.after(ofSeconds(31)).callKinds()).containsExactly(SUBMIT, QUERY);

        desk.run(new BankAnswered(stalled, BankAnswer.of(PAID, null)));
        withdrawal.answer(NO_SUCH_TRANSFER).after(ofMinutes(10));

        assertThat(withdrawal.state()).isEqualTo(State.TRANSFER_DONE);
        assertThat(withdrawal.callKinds()).containsExactly(SUBMIT, QUERY);
    }

    @Test
    void aBusyBankGetsThreeAttemptsAndIsThenAsked() {
        for (int attempt = 0; attempt < 3; attempt++) {
            withdrawal.answer(TRY_AGAIN).after(ofSeconds(5));
        }
        assertThat(withdrawal.callKinds()).containsExactly(SUBMIT, SUBMIT, SUBMIT, QUERY);
    }

    @Test
    void aBankOutOfReachOpensACaseAfterTenMinutesAndTheCutOffMovesTheWithdrawalOn() {
        desk.bankInReach(false);
        withdrawal.answer(NOT_SENT).after(ofSeconds(599));
        assertThat(desk.cases()).isEmpty();
        desk.after(ofSeconds(1));
        assertThat(desk.cases()).containsExactly("P1 NOT_SENT");

        desk.at("2027-02-01T16:15");
        assertThat(withdrawal.state()).isEqualTo(State.MOVE_NEXT);
        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void theLastCheckRejectsWhatIsCertainlyUnsent() {
        desk.set(new BlacklistEntry(BlacklistEntry.Kind.USER, Desk.USER, Desk.USER, true));
        withdrawal.answer(NOT_SENT).after(ofSeconds(1));

        assertThat(withdrawal.reason()).isEqualTo(Reason.Code.BLACKLISTED);
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
    }

    @Test
    void whatTheBankMayHaveIsOnlyPolledOnceTheLastCheckHasFailed() {
        desk.suspend(true);
        withdrawal.answer(UNKNOWN).answer(NO_SUCH_TRANSFER);
        desk.suspend(false);
        withdrawal.after(ofSeconds(5)).answer(NO_SUCH_TRANSFER).after(ofSeconds(5));

        assertThat(withdrawal.callKinds()).containsExactly(SUBMIT, QUERY, QUERY, QUERY);
    }

    @Test
    void aRefusalIsACancellationAndIsCreditedAtOnce() {
        withdrawal.answer(REFUSED);

        assertThat(WithdrawalProgress.of(withdrawal.procedure()).failureKind)
                .isEqualTo(WithdrawalProgress.FailureKind.CANCELLATION);
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
    }

    @Test
    void moneyThatTheBankTookIsCreditedOnlyWhenItConfirmsTheRefund() {
        withdrawal.answer(TAKEN_NOT_PAID).answer(ACCEPTED).after(ofDays(7).minusSeconds(1));
        assertThat(withdrawal.callKinds()).containsExactly(SUBMIT, REFUND, QUERY);
        assertThat(desk.cases()).isEmpty();

        withdrawal.answer(TAKEN_NOT_PAID).after(ofSeconds(1));
        assertThat(desk.cases()).containsExactly("P1 REFUND_OVERDUE");
        assertThat(desk.balance()).isEqualTo("90000 / 0 / 10000");

        withdrawal.report(RETURNED);
        assertThat(WithdrawalProgress.of(withdrawal.procedure()).failureKind)
                .isEqualTo(WithdrawalProgress.FailureKind.REFUND);
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void aRefundThatPeopleHaveTakenOverIsNotAskedAboutForEver() {
        withdrawal.answer(TAKEN_NOT_PAID).answer(ACCEPTED).actWithApproval(Action.FORCE_ROLLBACK);
        assertThat(desk.cases()).containsExactly("P0 BANK_CONTRADICTION");

        assertThat(withdrawal.after(ofDays(29)).answer(TAKEN_NOT_PAID).calls()).hasSize(3);
        assertThat(withdrawal.after(ofDays(2)).after(ofDays(2)).calls()).hasSize(3);
    }

    @Test
    void pollingOutlastsARollbackAndAReturnEndsTheDispute() {
        withdrawal
                .unanswered()
                .actWithApproval(Action.FORCE_ROLLBACK)
                .after(ofDays(3))
                .after(Duration.ofHours(1))
                .answer(PAID);
        assertThat(desk.cases()).containsExactly("P0 BANK_CONTRADICTION");
        assertThat(desk.account().profile().suspended()).isTrue();

        withdrawal.report(RETURNED);
        assertThat(desk.cases()).isEmpty();
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
    }

    @Test
    void anAdjustmentSettlesADisputeAndALaterReturnOpensItAgain() {
        withdrawal.unanswered().actWithApproval(Action.FORCE_ROLLBACK).report(PAID);
        desk.settle(BizType.ADJUSTMENT, "10000", Book.AVAILABLE, Book.bank(CAREFUL))
                .approve(SUPERVISOR);
        assertThat(withdrawal.procedure().attention()).isNull();
        assertThat(desk.balance()).isEqualTo("90000 / 0 / 0");

        withdrawal.report(RETURNED);
        assertThat(desk.cases()).containsExactly("P0 BANK_CONTRADICTION");

        desk.settle(BizType.ADJUSTMENT, "10000", Book.bank(CAREFUL), Book.AVAILABLE)
                .approve(SUPERVISOR);
        assertThat(desk.cases()).isEmpty();
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
    }

    @Test
    void aGuessThatALostRequestWasPaidOpensACaseUntilItIs() {
        withdrawal.unanswered().act(Action.TRANSFER_DONE, OPERATOR).answer(NO_SUCH_TRANSFER);
        assertThat(desk.cases()).containsExactly("P0 BANK_CONTRADICTION");

        withdrawal.after(ofMinutes(5)).answer(PAID);
        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void anotherAmountMovesNoMoneyAndOnceResolvedStaysResolved() {
        var otherAmount = new BankAnswer(PAID, null, null, desk.money("9999"), null, null, null, null);
        withdrawal.answer(otherAmount);
        assertThat(desk.cases()).containsExactlyInAnyOrder("P0 BANK_CONTRADICTION", "P1 OUTCOME_UNKNOWN");
        assertThat(desk.balance()).isEqualTo("90000 / 0 / 10000");

        withdrawal.act(Action.TRANSFER_DONE, OPERATOR);
        CaseId dispute = desk.openCases().get(0).id();
        assertThat(refusal(() -> desk.run(new WorkCase(dispute, WorkCase.Action.RESOLVE, OPERATOR, "A charge."))))
                .isEqualTo(Rejection.Code.FORBIDDEN);
        desk.run(new WorkCase(dispute, WorkCase.Action.RESOLVE, SUPERVISOR, "A charge."));
        withdrawal.after(ofMinutes(5)).answer(otherAmount);

        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void aSecondContradictionIsAddedToTheOpenCase() {
        withdrawal.unanswered().actWithApproval(Action.FORCE_ROLLBACK);
        withdrawal.answer(new BankAnswer(TAKEN_NOT_PAID, null, null, null, "****9999", null, null, null));
        assertThat(desk.openCases().get(0).finding().summary()).contains("****9999 instead of ****1234");

        withdrawal.report(PAID);
        assertThat(desk.openCases())
                .singleElement()
                .extracting(found -> found.figures().open().decimal())
                .isEqualTo("-10000.00");
        assertThat(desk.account().profile().suspended()).isTrue();
    }

    @Test
    void newsFromTheBankWithdrawsARequestToGiveUp() {
        ReviewId review = withdrawal
                .unanswered()
                .act(Action.TRANSFER_FAILED, OPERATOR)
                .review()
                .id();
        withdrawal.answer(UNKNOWN);
        assertThat(desk.get(review).standing().state()).isEqualTo(ReviewState.PENDING);

        withdrawal.report(ACCEPTED);
        assertThat(desk.get(review).standing().state()).isEqualTo(ReviewState.WITHDRAWN);
    }

    @Test
    void aReportOfATransferThatNobodyKnowsOpensOneCase() {
        var report = new BankReported(CAREFUL, "CAR000099999", BankAnswer.of(PAID, null));

        assertThat(List.of(desk.run(report), desk.run(report))).containsOnly(false);
        assertThat(desk.cases()).containsExactly("P1 UNMATCHED_REPORT");
    }

    private Ticket paidOnAGuessAndThenRefused() {
        return withdrawal.unanswered().act(Action.TRANSFER_DONE, Firm.OPERATOR).answer(BankResult.REFUSED);
    }
}
