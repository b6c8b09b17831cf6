package io.sluice.rules.cash.deposit;

import static io.sluice.bank.BankResult.ACCEPTED;
import static io.sluice.bank.BankResult.PAID;
import static io.sluice.bank.BankResult.RETURNED;
import static io.sluice.rules.cash.deposit.DepositDetails.PLAIN;
import static io.sluice.simulation.Desk.refusal;
import static io.sluice.simulation.Firm.OPERATOR;
import static io.sluice.simulation.Firm.SUPERVISOR;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.SealedNumber;
import io.sluice.decision.Rejection.Code;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.ledger.AmendAccount;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Names;
import io.sluice.rules.procedure.Act;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Firm;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DepositTest {
    private static final DepositDetails RISKY =
            new DepositDetails(DepositDetails.Type.HIGH_RISK, null, null, null, null, null, null);
    private static final DepositDetails HELD = new DepositDetails(
            DepositDetails.Type.NORMAL_HOLD, DepositDetails.HoldType.EXCHANGE, "a".repeat(32), null, null, null, null);

    private final Desk desk = new Desk();

    /** The account has had 100,000 on this day already, and the threshold is 2,000,000. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            NORMAL       | 1900000    |              |       | []
            NORMAL       | 1900000.01 |              |       | [ABOVE_THRESHOLD]
            TRANS_AUTO   | 100        | CHAN TAIMAN  | 10000 | []
            NORMAL       | 100        | 陳 大文      |       | []
            NORMAL       | 100        | Lee Siu Ming |       | [PAYER_NOT_HOLDER]
            NORMAL       | 100        | al capone    |       | [BLACKLISTED_PAYER, PAYER_NOT_HOLDER]
            NORMAL       | 100        |              | 10001 | [UNEXPECTED_AMOUNT]
            PRE_APPROVAL | 100        |              |       | [DEPOSIT_TYPE]
            ABNORMAL     | 100        |              |       | [DEPOSIT_TYPE]
            HIGH_RISK    | 100        |              |       | [DEPOSIT_TYPE]
            """)
    void reasonsForReview(DepositDetails.Type type, String amount, String payer, Long expected, String concerns) {
        desk.set(new BlacklistEntry(BlacklistEntry.Kind.PAYER, Names.fold("Al Capone"), "Al Capone", true));

        Ticket deposit = desk.deposit(amount, new DepositDetails(type, null, null, payer, expected, null, null));

        assertThat(
                        deposit.state() == State.DEPOSIT_OK
                                ? List.of()
                                : deposit.review().brief().concerns())
                .hasToString(concerns);
    }

    @Test
    void aHoldIsFrozenUntilItIsReleasedAndItsApplyIdIsUnique() {
        Ticket hold = desk.deposit("500", HELD);
        assertThat(desk.balance()).isEqualTo("100000 / 500 / 0");
        assertThat(refusal(() -> desk.deposit("500", HELD))).isEqualTo(Code.DUPLICATE_BUSINESS_KEY);

        hold.act(Action.RELEASE_HOLD, Firm.SERVICE);
        assertThat(desk.balance()).isEqualTo("100500 / 0 / 0");
        assertThat(refusal(() -> hold.act(Action.RELEASE_HOLD, OPERATOR))).isEqualTo(Code.ILLEGAL_TRANSITION);
    }

    @Test
    void reversingAHoldTakesFromFrozen() {
        desk.deposit("500", HELD).actWithApproval(Action.REVERSE);

        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
        assertThat(desk.cases()).containsExactly("P2 SUSPENSE");
    }

    @Test
    void peopleCannotReverseMoneyThatIsSpentAndTheBankCan() {
        Ticket deposit = desk.deposit("500", PLAIN).act(Action.REVERSE, Firm.SUPERVISOR_2);
        desk.run(new AmendAccount(desk.account().id(), null, null, "50000", Firm.SERVICE, "Credit is not cash."));
        desk.withdraw("100300", Firm.CAREFUL).answer(PAID);
        assertThat(refusal(() -> deposit.approve(SUPERVISOR))).isEqualTo(Code.INSUFFICIENT_FUNDS);

        deposit.report(RETURNED);
        assertThat(desk.balance()).isEqualTo("0 / 0 / 0");
        assertThat(desk.account().profile().suspended()).isTrue();
        assertThat(desk.cases()).containsExactly("P0 SHORTFALL");
        assertThat(desk.openCases().get(0).item().open().decimal()).isEqualTo("-300.00");
    }

    @Test
    void aPullIsPromisedForItsDateOnlyWhileAllGoesWell() {
        Procedure waiting = desk.pull("100").answer(ACCEPTED).procedure();
        Procedure refunding = desk.pull("100").answer(BankResult.TAKEN_NOT_PAID).procedure();
        Procedure paid = desk.pull("100").answer(PAID).procedure();
        Procedure reviewed = desk.deposit("100", RISKY).procedure();
        Procedure unknown = desk.pull("100").unanswered().procedure();

        assertThat(Deposit.LIFECYCLE.expectedDate(waiting)).isEqualTo(waiting.transactionDate());
        assertThat(Deposit.LIFECYCLE.whereabouts(waiting).text()).contains("due by " + waiting.transactionDate());
        assertThat(Deposit.LIFECYCLE.whereabouts(refunding).text()).contains("refund you");
        assertThat(List.of(refunding, paid, reviewed, unknown)).allSatisfy(deposit -> {
            assertThat(Deposit.LIFECYCLE.expectedDate(deposit)).isNull();
            assertThat(Deposit.LIFECYCLE.whereabouts(deposit).text()).doesNotContain("due");
        });
    }

    @Test
    void aReportWithEitherReferenceSettlesThePull() {
        Ticket byOurs = desk.pull("100").answer(ACCEPTED);
        Ticket byTheirs = desk.pull("200").answer(saying(ACCEPTED, "B2"));

        assertThat(desk.deposit("100", byOurs.procedure().voucher().bankRef(), PLAIN))
                .isEqualTo(byOurs);
        assertThat(refusal(() -> desk.deposit("201", "B2", PLAIN))).isEqualTo(Code.DUPLICATE_BUSINESS_KEY);
        assertThat(desk.deposit("200", "B2", PLAIN)).isEqualTo(byTheirs);
        assertThat(desk.balance()).isEqualTo("100300 / 0 / 0");
    }

    @Test
    void theBanksReferenceCountsHoweverLateItIsLearnt() {
        Ticket reportedFirst = desk.pull("100");
        desk.deposit("100", reportedFirst.procedure().voucher().bankRef(), PLAIN);
        reportedFirst.answer(saying(PAID, "B1"));
        Ticket mistyped = desk.pull("200")
                .unanswered()
                .actWithApproval(Action.TRANSFER_DONE)
                .answer(saying(PAID, "B2"));

        assertThat(desk.deposit("100", "B1", PLAIN)).isEqualTo(reportedFirst);
        assertThat(desk.deposit("200", "B2", PLAIN)).isEqualTo(mistyped);
        assertThat(desk.balance()).isEqualTo("100300 / 0 / 0");
    }

    @Test
    void aReportThatOvertakesItsPullIsCreditedOnceAndRefundedWithIt() {
        Ticket pull = desk.pull("100");
        Ticket report = desk.deposit("100", "B1", PLAIN);
        assertThat(pull.answer(saying(PAID, "B1")).reason()).isEqualTo(Reason.Code.ALREADY_CREDITED);
        assertThat(desk.balance()).isEqualTo("100100 / 0 / 0");

        pull.report(RETURNED);
        assertThat(report.state()).isEqualTo(State.DEPOSIT_REVERSED);
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRefundThatOvertakesTheReportOfItsDepositStillCounts(boolean caseResolvedMeanwhile) {
        desk.run(new BankReported(Firm.CAREFUL, null, saying(RETURNED, "B1")));
        assertThat(desk.cases()).containsExactly("P1 UNMATCHED_REPORT");
        if (caseResolvedMeanwhile) {
            desk.run(new WorkCase(desk.openCases().get(0).id(), WorkCase.Action.RESOLVE, OPERATOR, "Not ours."));
        }

        assertThat(desk.deposit("100", "B1", PLAIN).reason()).isEqualTo(Reason.Code.BANK_RETURNED);
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void aPullTakenForAnEarlierDepositByMistakeIsNotLost() {
        desk.deposit("100", "EARLIER", PLAIN);
        Ticket pull = desk.pull("100").unanswered();
        desk.run(new Act(
                pull.id(), Action.TRANSFER_DONE, pull.procedure().version(), "EARLIER", OPERATOR, "The wrong line."));
        assertThat(pull.approve(SUPERVISOR).reason()).isEqualTo(Reason.Code.ALREADY_CREDITED);

        pull.answer(saying(PAID, "B2"));
        assertThat(desk.cases()).containsExactly("P0 BANK_CONTRADICTION");
    }

    @Test
    void aPullThatWasGivenUpAndCameAfterAllGoesToSuspense() {
        desk.pull("100").unanswered().act(Action.TRANSFER_FAILED, OPERATOR).answer(PAID);
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");

        desk.settle(BizType.ALLOCATE, "100", Book.SUSPENSE, Book.AVAILABLE).approve(SUPERVISOR);
        assertThat(desk.balance()).isEqualTo("100100 / 0 / 0");
        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void aPullThatWasCreditedOnAGuessAndThatTheBankNeverSawSuspendsTheAccount() {
        desk.pull("100").unanswered().actWithApproval(Action.TRANSFER_DONE).answer(BankResult.NO_SUCH_TRANSFER);

        assertThat(desk.cases()).containsExactly("P0 BANK_CONTRADICTION");
        assertThat(desk.account().profile().suspended()).isTrue();
    }

    @Test
    void aPullThatAServiceReportedIsStillAskedAbout() {
        Ticket pull = desk.pull("100").answer(BankResult.UNKNOWN);
        desk.deposit("100", pull.procedure().voucher().bankRef(), PLAIN);
        assertThat(pull.state()).isEqualTo(State.DEPOSIT_OK);

        pull.answer(ACCEPTED);
        desk.after(Duration.ofHours(1));
        pull.answer(saying(PAID, "B1"));

        assertThat(desk.deposit("100", "B1", PLAIN)).isEqualTo(pull);
        assertThat(desk.balance()).isEqualTo("100100 / 0 / 0");
    }

    @Test
    void aBankThatTakesBackItsWordSuspendsTheAccount() {
        desk.pull("100").answer(PAID).report(BankResult.REFUSED);

        assertThat(desk.account().profile().suspended()).isTrue();
    }

    @Test
    void aReversedPullThatNeverCameCanOnlyBeTakenOffTheBanksAccount() {
        desk.pull("100")
                .unanswered()
                .actWithApproval(Action.TRANSFER_DONE)
                .answer(BankResult.REFUSED)
                .actWithApproval(Action.REVERSE);
        assertThat(desk.cases()).containsExactly("P0 BANK_CONTRADICTION", "P2 SUSPENSE");

        assertThat(refusal(() -> desk.settle(BizType.ALLOCATE, "100", Book.SUSPENSE, Book.AVAILABLE)))
                .isEqualTo(Code.ILLEGAL_TRANSITION);
        assertThat(refusal(() -> desk.settle(BizType.RETURN_TO_PAYER, "100", Book.SUSPENSE, Book.bank(Firm.MANUAL))))
                .isEqualTo(Code.ILLEGAL_TRANSITION);
        desk.settle(BizType.ADJUSTMENT, "100", Book.SUSPENSE, Book.bank(Firm.CAREFUL))
                .approve(SUPERVISOR);

        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void aPullThatWasWrittenOffStaysSoUntilItsMoneyComesAfterAll() {
        Ticket pull = desk.pull("100")
                .unanswered()
                .actWithApproval(Action.TRANSFER_DONE)
                .answer(BankResult.NO_SUCH_TRANSFER)
                .actWithApproval(Action.REVERSE);
        desk.settle(BizType.ADJUSTMENT, "100", Book.SUSPENSE, Book.bank(Firm.CAREFUL))
                .approve(SUPERVISOR);

        pull.report(BankResult.NO_SUCH_TRANSFER);
        desk.after(Duration.ofHours(2));
        pull.answer(BankResult.NO_SUCH_TRANSFER);
        assertThat(desk.cases()).isEmpty();

        pull.report(PAID);
        assertThat(desk.cases()).containsExactly("P0 BANK_CONTRADICTION");
    }

    @Test
    void aDepositInReviewThatTheBankDeniesCannotBeApproved() {
        Ticket deposit =
                desk.deposit("9000000", PLAIN).report(BankResult.REFUSED).approve(SUPERVISOR);

        assertThat(refusal(() -> deposit.approve(Firm.SUPERVISOR_2))).isEqualTo(Code.ILLEGAL_TRANSITION);
    }

    @Test
    void aRepeatedReportDoesNotOutweighTheBanksRefusal() {
        Ticket pull = desk.pull("100");
        String reference = pull.procedure().voucher().bankRef();
        desk.deposit("100", reference, PLAIN);
        pull.answer(BankResult.REFUSED).actWithApproval(Action.REVERSE);

        desk.deposit("100", reference, PLAIN);

        assertThat(refusal(() -> desk.settle(BizType.ALLOCATE, "100", Book.SUSPENSE, Book.AVAILABLE)))
                .isEqualTo(Code.ILLEGAL_TRANSITION);
    }

    @Test
    void aLargeSumNeedsTwoSupervisorsToLeaveSuspenseToo() {
        desk.deposit("9000000", PLAIN).act(Action.MANUAL_REJECT, SUPERVISOR);

        Ticket allocation = desk.settle(BizType.ALLOCATE, "9000000", Book.SUSPENSE, Book.AVAILABLE)
                .approve(SUPERVISOR);

        assertThat(allocation.state()).isEqualTo(State.MANUAL_CONFIRM);
        assertThat(allocation.approve(Firm.SUPERVISOR_2).state()).isEqualTo(State.BOOKED);
    }

    @Test
    void aRefundOfMoneyThatIsAboutToBeSentBackIsP0() {
        Ticket deposit = desk.deposit("100", RISKY).act(Action.MANUAL_REJECT, OPERATOR);
        Ticket back = desk.settle(BizType.RETURN_TO_PAYER, "100", Book.SUSPENSE, Book.bank(Firm.MANUAL))
                .approve(SUPERVISOR);

        deposit.report(RETURNED);
        assertThat(desk.cases()).containsExactly("P0 SUSPENSE");

        back.actWithApproval(Action.TRANSFER_FAILED);
        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void moneyForAnAccountThatNobodyHasGoesToSuspense() {
        var arrival = new BankAnswer(PAID, "B1", null, desk.money("100"), null, null, null, null);
        var payer = new SealedNumber("sealed", "digest", "****1234");

        assertThat(desk.run(new BankDeposit(Firm.CAREFUL, null, payer, "Lee Siu Ming", arrival))
                        .state())
                .isEqualTo(State.REJECTED);
        assertThat(desk.cases()).containsExactly("P2 SUSPENSE");
    }

    @Test
    void noMoreLeavesSuspenseThanTheCaseStillHolds() {
        desk.deposit("100", RISKY).act(Action.MANUAL_REJECT, OPERATOR);
        Ticket first = desk.settle(BizType.ALLOCATE, "60", Book.SUSPENSE, Book.AVAILABLE);
        assertThat(refusal(() -> desk.settle(BizType.ALLOCATE, "40.01", Book.SUSPENSE, Book.AVAILABLE)))
                .isEqualTo(Code.INSUFFICIENT_FUNDS);
        assertThat(refusal(() -> desk.settle(BizType.ADJUSTMENT, "40", Book.FEES, Book.AVAILABLE)))
                .isEqualTo(Code.INVALID_REQUEST);

        first.approve(SUPERVISOR);
        desk.settle(BizType.ADJUSTMENT, "40", Book.SUSPENSE, Book.FEES).approve(SUPERVISOR);
        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void aRefundOfMoneyInSuspenseClosesItsCaseAndStopsItsAllocation() {
        Ticket deposit = desk.deposit("100", RISKY).act(Action.MANUAL_REJECT, OPERATOR);
        Ticket allocation = desk.settle(BizType.ALLOCATE, "100", Book.SUSPENSE, Book.AVAILABLE);
        deposit.report(RETURNED);

        assertThat(refusal(() -> allocation.approve(SUPERVISOR))).isEqualTo(Code.INSUFFICIENT_FUNDS);
        allocation.act(Action.CANCEL, OPERATOR);
        assertThat(desk.cases()).isEmpty();
    }

    @Test
    void aRefundOfMoneyThatWasAlreadySentBackIsP0() {
        Ticket deposit = desk.deposit("100", RISKY).act(Action.MANUAL_REJECT, OPERATOR);
        desk.settle(BizType.RETURN_TO_PAYER, "100", Book.SUSPENSE, Book.bank(Firm.MANUAL))
                .approve(SUPERVISOR)
                .act(Action.TRANSFER_DONE, OPERATOR);
        assertThat(desk.cases()).isEmpty();

        deposit.report(RETURNED);
        assertThat(desk.cases()).containsExactly("P0 SHORTFALL");
    }

    private static BankAnswer saying(BankResult result, String bankReference) {
        return new BankAnswer(result, bankReference, null, null, null, null, null, null);
    }
}
