package io.sluice.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.SealedNumber;
import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cash.deposit.BankDeposit;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Outcome;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.TransferCall;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.WorkReview;
import java.time.Duration;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Stories in which money would be lost or doubled with no case left open to say so. */
class SettledDisputesTest {
    private final Dispute deposit = new Dispute(true);

    @Test
    void aLineThatIsAdjustedAgainAfterItsFileWasRetractedStillReservesItsReference() {
        assertThat(deposit.attempt(it -> it.upload(Stream::of) && it.correct(offer -> offer)))
                .isTrue();
        assertThat(deposit.attempt(it -> it.retractFirstFile() && it.correct(offer -> offer)))
                .isTrue();
        assertThat(deposit.attempt(it -> it.upload(Stream::of) && it.correct(offer -> offer)))
                .isTrue();

        assertThat(Desk.refusal(() -> deposit.serviceReports(false))).isEqualTo(Rejection.Code.DUPLICATE_BUSINESS_KEY);
        assertThat(deposit.desk.balance()).isEqualTo("100100 / 0 / 0");
    }

    @Test
    void aDepositThatWasTakenBackIsNotGivenAgainWhileItsLineStandsCredited() {
        assertThat(deposit.attempt(it -> it.serviceReports(true))).isTrue();
        deposit.desk.after(Duration.ofHours(2));
        assertThat(deposit.attempt(it -> it.upload(Stream::of)
                        && it.correctProcedure()
                        && it.correct(offer -> offer)
                        && it.retractFirstFile()))
                .isTrue();

        assertThat(Desk.refusal(deposit::correctProcedure)).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);

        assertThat(deposit.desk.balance()).isEqualTo("100100 / 0 / 0");
        deposit.settle();
    }

    @Test
    void theCorrectionOfALineThatHasGoneIsNotUndoneAtSomebodyElsesCost() {
        assertThat(deposit.attempt(it -> it.upload(Stream::of)
                        && it.correct(offer -> new Case.Offer(offer.from(), Side.house(Book.FEES), offer.amount()))
                        && it.retractFirstFile()))
                .isTrue();
        Side customer = Side.customer(deposit.desk.account().id());

        assertThat(Desk.refusal(() -> deposit.correct(offer -> new Case.Offer(customer, offer.to(), offer.amount()))))
                .isEqualTo(Rejection.Code.INVALID_REQUEST);
    }

    @Test
    void aDepositThatTheBankAnnouncesAfterItsLineWentToFeesReachesTheCustomer() {
        deposit.attempt(it -> it.upload(Stream::of));
        deposit.attempt(it -> it.correct(offer -> new Case.Offer(offer.from(), Side.house(Book.FEES), offer.amount())));

        announce();

        assertThat(deposit.desk.balance()).isEqualTo("100100 / 0 / 0");
        deposit.settle();
    }

    @Test
    void theLineOfAReversedDepositIsNotCreditedWhileItsMoneyLiesInSuspense() {
        assertThat(deposit.attempt(it -> it.serviceReports(true) && it.act(Action.REVERSE)))
                .isTrue();
        deposit.attempt(it -> it.upload(Stream::of));

        assertThat(Desk.refusal(deposit::bookAsDeposit)).isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
    }

    /** The statement has the debit either way, so it cannot say whether the customer got the money. */
    @Test
    void aPaymentThatTheBankSaysNeverArrivedKeepsItsCaseUntilTheMoneyIsBack() {
        for (Predicate<Dispute> paid : List.<Predicate<Dispute>>of(
                it -> it.act(Action.TRANSFER_DONE), it -> it.bankReports(BankResult.PAID))) {
            var withdrawal = new Dispute(false);
            withdrawal.attempt(paid);
            withdrawal.attempt(it -> it.bankReports(BankResult.TAKEN_NOT_PAID));
            withdrawal.attempt(it -> it.upload(Stream::of));
            assertThat(withdrawal.desk.cases()).containsExactly("P0 BANK_CONTRADICTION");

            withdrawal.attempt(it -> it.bankReturns(Dispute.AMOUNT) && it.bankReports(BankResult.RETURNED));
            assertThat(withdrawal.desk.cases()).isEmpty();
            assertThat(withdrawal.desk.balance()).isEqualTo("100000 / 0 / 0");
        }
    }

    @Test
    void aLineThatIsAdjustedBeforeItsRetractedTwinIsUndoneStillReservesItsReference() {
        assertThat(deposit.attempt(it -> it.upload(Stream::of) && it.correct(offer -> offer) && it.retractFirstFile()))
                .isTrue();
        assertThat(deposit.attempt(it -> it.upload(Stream::of) && it.correct(offer -> offer)))
                .isTrue();
        assertThat(deposit.attempt(it -> it.correct(offer -> offer))).isTrue();

        assertThat(Desk.refusal(() -> deposit.serviceReports(false))).isEqualTo(Rejection.Code.DUPLICATE_BUSINESS_KEY);
        assertThat(deposit.desk.balance()).isEqualTo("100100 / 0 / 0");
    }

    @Test
    void aLineThatWentFirstToFeesAndThenToTheCustomerIsNotCreditedAgainWhenTheBankAnnouncesIt() {
        deposit.attempt(it -> it.upload(Stream::of));
        deposit.attempt(
                it -> it.correct(offer -> new Case.Offer(offer.from(), Side.house(Book.FEES), it.desk.money("5"))));
        deposit.attempt(it -> it.correct(offer -> offer));

        announce();

        assertThat(deposit.desk.store.unfinished).isEmpty();
        assertThat(deposit.desk.balance()).isEqualTo("100095 / 0 / 0");
    }

    @Test
    void aTransferThatARetractionFreesIsNotSentAgainFromASuspendedAccount() {
        var desk = new Desk();
        Ticket withdrawal = desk.withdraw("100", Firm.CAREFUL).answer(BankResult.UNKNOWN);
        Matching matching = show(withdrawal);
        matching.due().forEach(desk::run);
        withdrawal.answer(BankResult.NO_SUCH_TRANSFER);
        desk.suspend(true);

        matching.retract(matching.standing.get(0));
        withdrawal.answer(BankResult.NO_SUCH_TRANSFER);

        assertThat(withdrawal.callKinds()).containsOnlyOnce(TransferCall.Kind.SUBMIT);
    }

    @Test
    void aReviewCannotGiveBackWhatAStatementHasOnlyJustShownPaid() {
        var desk = new Desk();
        Ticket withdrawal = desk.withdraw("100", desk.bankAccount(Firm.MANUAL), 0, new WithdrawalDetails(true, null));
        show(withdrawal);

        assertThat(Desk.refusal(() -> withdrawal.work(WorkReview.Action.REJECT, Firm.SUPERVISOR)))
                .isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);
        assertThat(desk.balance()).isEqualTo("99900 / 100 / 0");
    }

    @Test
    void whatTheBankReportsPaidIsNotStartedByHandWhileItsCaseIsOpen() {
        var desk = new Desk();
        Ticket withdrawal =
                desk.withdraw("100", Firm.MANUAL).after(Duration.ofMinutes(2)).report(BankResult.PAID);

        assertThat(Desk.refusal(() -> withdrawal.act(Action.START_TRANSFER, Firm.OPERATOR)))
                .isEqualTo(Rejection.Code.ILLEGAL_TRANSITION);

        desk.run(new WorkCase(desk.openCases().get(0).id(), WorkCase.Action.RESOLVE, Firm.SUPERVISOR, "A mistake."));
        assertThat(withdrawal.act(Action.START_TRANSFER, Firm.OPERATOR).state()).isEqualTo(State.TRANSFER_MANUAL);
    }

    @Test
    void aPullThatWasCorrectedToTheCustomerIsTakenBackFromThemAndNotFromSuspense() {
        var desk = new Desk();
        desk.at("2027-02-03T10:00");
        Ticket pull = desk.pull("100").unanswered().act(Action.TRANSFER_FAILED, Firm.OPERATOR);
        show(pull).due().forEach(desk::run);
        desk.settle(BizType.ADJUSTMENT, "100", Book.bank(Firm.CAREFUL), Book.AVAILABLE)
                .approve(Firm.SUPERVISOR);

        pull.report(BankResult.PAID).after(Duration.ofSeconds(1)).report(BankResult.RETURNED);

        assertThat(desk.account().profile().suspended()).isTrue();
        assertThat(desk.openCases())
                .singleElement()
                .extracting(found -> found.figures().correction())
                .isEqualTo(new Case.Offer(
                        Side.customer(desk.account().id()), Side.house(Book.bank(Firm.CAREFUL)), desk.money("100")));
    }

    @Test
    void aPullThatAServiceHasReportedOffersNoSecondCreditWhenTheBankNamesAnotherAmount() {
        var desk = new Desk();
        Ticket pull = desk.pull("100");
        desk.deposit("100", "THEIRS", DepositDetails.PLAIN);

        pull.answer(new BankAnswer(BankResult.PAID, "THEIRS", null, desk.money("90"), null, null, null, null));

        assertThat(pull.reason()).isEqualTo(Reason.Code.ALREADY_CREDITED);
        assertThat(desk.cases()).containsExactly("P0 BANK_CONTRADICTION");
        assertThat(desk.openCases().get(0).figures().correction()).isNull();
    }

    @Test
    void nobodyClosesTheCaseOfWhatTheyHaveDoneEarlierInTheSameBatch() {
        for (Actor person : List.of(Firm.SUPERVISOR, Firm.SUPERVISOR_2)) {
            Ticket withdrawal = disputedAndAskedToBeReversed();
            Review review = withdrawal.review();
            Store.Request approve = rehearsed(new WorkReview(
                    review.id(),
                    WorkReview.Action.APPROVE,
                    review.standing().version(),
                    null,
                    Firm.SUPERVISOR,
                    "Yes."));
            Store.Request close = rehearsed(
                    new WorkCase(withdrawal.desk().openCases().get(0).id(), WorkCase.Action.RESOLVE, person, "Fine."));

            withdrawal
                    .desk()
                    .store
                    .commit(List.of(approve, close), withdrawal.desk().now(), channel -> false);

            assertThat(withdrawal.state()).isEqualTo(State.TRANSFER_REVERSED);
            assertThat(((Outcome.Rejected<?>) close.outcome).rejection().code()).isEqualTo(Rejection.Code.FORBIDDEN);
        }
    }

    private static Ticket disputedAndAskedToBeReversed() {
        return new Desk()
                .withdraw("100", Firm.CAREFUL)
                .answer(BankResult.PAID)
                .report(BankResult.TAKEN_NOT_PAID)
                .act(Action.REVERSE, Firm.SUPERVISOR_2);
    }

    /** A request that has found out on another desk which facts it needs, and so is decided in its first batch. */
    private static Store.Request rehearsed(Command<?> command) {
        Desk other = disputedAndAskedToBeReversed().desk();
        var request = new Store.Request(command);
        while (!request.answered()) {
            other.store.commit(List.of(request), other.now(), channel -> false);
        }
        return request;
    }

    /** Uploads a statement that shows its amount moved. Nothing has been reassessed yet. */
    private static Matching show(Ticket ticket) {
        Desk desk = ticket.desk();
        var book = new BankBook();
        BankLine transfer = book.transferOf(ticket.procedure());
        transfer.move(desk.now(), transfer.amount.minorUnits());
        var matching = new Matching(desk.store, transfer.channel);
        matching.upload(book.statement(transfer.channel, TradingDay.dateAt(desk.now()), desk.now()));
        return matching;
    }

    private void announce() {
        deposit.desk.run(new BankDeposit(
                Firm.MANUAL,
                deposit.desk.account().profile().identity(),
                new SealedNumber("sealed", "payer", "****1234"),
                null,
                deposit.transfer.answer(BankResult.PAID, deposit.transfer.amount)));
    }
}
