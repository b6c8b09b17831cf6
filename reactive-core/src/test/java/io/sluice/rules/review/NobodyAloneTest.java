package io.sluice.rules.review;

import static io.sluice.simulation.Desk.refusal;
import static io.sluice.simulation.Firm.CAREFUL;
import static io.sluice.simulation.Firm.MANUAL;
import static io.sluice.simulation.Firm.OPERATOR;
import static io.sluice.simulation.Firm.SERVICE;
import static io.sluice.simulation.Firm.SUPERVISOR;
import static io.sluice.simulation.Firm.SUPERVISOR_2;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection.Code;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.paymentfile.MakePaymentFile;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Names;
import io.sluice.rules.ledger.Side;
import io.sluice.rules.payments.transfer.MakeTransfer;
import io.sluice.rules.payments.transfer.TransferDetails;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.SuspendAccount;
import io.sluice.rules.settings.BlacklistEntry;
import io.sluice.rules.settings.Tier;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Ticket;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Two people, suspension and the blacklist hold on every route. */
class NobodyAloneTest {
    private final Desk desk = new Desk();

    @ParameterizedTest
    @EnumSource(names = {"REJECT", "CANCEL", "FORCE_ROLLBACK"})
    void whatWasStartedByHandIsGivenBackOnlyByTwoEvenAfterMoveNext(Action action) {
        Ticket moved = startedBy(SUPERVISOR).act(Action.MOVE_NEXT, SUPERVISOR).act(action, SUPERVISOR);

        assertThat(refusal(() -> moved.approve(SUPERVISOR))).isEqualTo(Code.FORBIDDEN);
        assertThat(desk.balance()).isEqualTo("99900 / 100 / 0");
        moved.approve(SUPERVISOR_2);
        assertThat(desk.balance()).isEqualTo("100000 / 0 / 0");
    }

    @Test
    void whoeverStartedItCannotApproveTheCustomersCancellation() {
        Ticket cancelled =
                startedBy(SUPERVISOR).act(Action.MOVE_NEXT, SUPERVISOR).act(Action.CANCEL, SERVICE);

        assertThat(refusal(() -> cancelled.approve(SUPERVISOR))).isEqualTo(Code.FORBIDDEN);
        assertThat(cancelled.approve(SUPERVISOR_2).state()).isEqualTo(State.CANCELLED);
    }

    @Test
    void whoeverStartedItCannotTurnDownItsNextReview() {
        Ticket moved = startedBy(SUPERVISOR).act(Action.MOVE_NEXT, SUPERVISOR);
        list(BlacklistEntry.Kind.USER, Desk.USER);
        desk.at("2027-02-02T10:00");

        assertThat(refusal(() -> moved.act(Action.MANUAL_REJECT, SUPERVISOR))).isEqualTo(Code.FORBIDDEN);
        assertThat(moved.act(Action.MANUAL_REJECT, SUPERVISOR_2).state()).isEqualTo(State.REJECTED);
    }

    @Test
    void aSuspensionNeverGivesBackWhatWasStartedByHand() {
        Ticket moved = startedBy(SUPERVISOR).act(Action.MOVE_NEXT, SUPERVISOR);
        desk.suspend(true);
        desk.at("2027-02-02T10:00");
        moved.after(Duration.ofMinutes(2));

        assertThat(refusal(() -> moved.act(Action.START_TRANSFER, SUPERVISOR))).isEqualTo(Code.ILLEGAL_TRANSITION);
        assertThat(desk.run(new MakePaymentFile(
                        desk.caller(OPERATOR), MANUAL, Map.of(), List.of(moved.procedure()), "Today's.")))
                .isEmpty();
        assertThat(moved.procedure().attention()).isEqualTo(Attention.ACCOUNT_SUSPENDED);
        assertThat(desk.balance()).isEqualTo("99900 / 0 / 100");
    }

    @Test
    void aSuspensionRejectsWhatIsUnsentAndFlagsWhatIsBeingPaid() {
        Ticket paying = startedBy(OPERATOR);
        Ticket sent = desk.withdraw("100", CAREFUL);
        Ticket nextDay = forOperator().act(Action.MOVE_NEXT, OPERATOR);
        Ticket forOperator = forOperator();
        Ticket cancellable = desk.withdraw("100", MANUAL);
        Ticket inReview = desk.withdraw("100", desk.bankAccount(CAREFUL), 0, new WithdrawalDetails(true, null));
        desk.bankInReach(false);
        Ticket inLine = desk.withdraw("100", CAREFUL);

        Account answer = desk.run(new SuspendAccount(desk.account().id(), true, SUPERVISOR, "Court order."));

        assertThat(Stream.of(nextDay, forOperator, cancellable, inReview, inLine)
                        .map(Ticket::reason))
                .containsOnly(Reason.Code.ACCOUNT_SUSPENDED);
        assertThat(Stream.of(paying, sent).map(Ticket::state))
                .containsExactly(State.TRANSFER_MANUAL, State.TRANSFER_AUTO);
        assertThat(answer.balance()).isEqualTo(new Balance(9_980_000, 0, 20_000));
        Case told = desk.get(CaseId.of(CaseKind.ACCOUNT_SUSPENDED, paying.id().toString()));
        assertThat(told.owner()).isEqualTo(OPERATOR.name());

        desk.suspend(false);
        assertThat(paying.procedure().attention()).isNull();
    }

    @Test
    void sluicesOwnSuspensionRejectsThemToo() {
        Ticket deposit = desk.deposit("50000", DepositDetails.PLAIN);
        Ticket waiting = desk.withdraw("140000", MANUAL);

        deposit.report(BankResult.RETURNED);

        assertThat(waiting.reason()).isEqualTo(Reason.Code.ACCOUNT_SUSPENDED);
    }

    @Test
    void whileOneOutcomeWaitsForApprovalItsOppositeIsRefused() {
        Ticket unknown = desk.withdraw("100", CAREFUL).unanswered().act(Action.TRANSFER_FAILED, SUPERVISOR);
        Ticket byHand = startedBy(OPERATOR).act(Action.TRANSFER_FAILED, SUPERVISOR);

        assertThat(refusal(() -> unknown.act(Action.TRANSFER_DONE, OPERATOR))).isEqualTo(Code.ILLEGAL_TRANSITION);
        assertThat(refusal(() -> byHand.act(Action.TRANSFER_DONE, OPERATOR))).isEqualTo(Code.ILLEGAL_TRANSITION);
        assertThat(refusal(() -> byHand.act(Action.MOVE_NEXT, OPERATOR))).isEqualTo(Code.ILLEGAL_TRANSITION);
        byHand.work(WorkReview.Action.REJECT, SUPERVISOR_2);
        assertThat(byHand.act(Action.TRANSFER_DONE, OPERATOR).state()).isEqualTo(State.TRANSFER_DONE);
    }

    @Test
    void nobodyStartsATransferOrReleasesAHoldWhileItsUndoingWaitsForApproval() {
        Ticket toPay = forOperator().act(Action.FORCE_ROLLBACK, SUPERVISOR);
        var held = new DepositDetails(
                DepositDetails.Type.NORMAL_HOLD,
                DepositDetails.HoldType.EXCHANGE,
                "a".repeat(32),
                null,
                null,
                null,
                null);
        Ticket toRelease = desk.deposit("50", held).act(Action.REVERSE, SUPERVISOR);

        assertThat(refusal(() -> toPay.act(Action.START_TRANSFER, OPERATOR))).isEqualTo(Code.ILLEGAL_TRANSITION);
        assertThat(refusal(() -> toRelease.act(Action.RELEASE_HOLD, OPERATOR))).isEqualTo(Code.ILLEGAL_TRANSITION);
        assertThat(refusal(() -> toRelease.act(Action.RELEASE_HOLD, SERVICE))).isEqualTo(Code.ILLEGAL_TRANSITION);

        assertThat(toPay.approve(SUPERVISOR_2).state()).isEqualTo(State.REJECTED);
        assertThat(toRelease.approve(SUPERVISOR_2).state()).isEqualTo(State.DEPOSIT_REVERSED);
    }

    @Test
    void aWithdrawalWhoseRollbackWaitsCanBeTurnedDownAndNotApproved() {
        Ticket inReview = desk.withdraw("100", desk.bankAccount(CAREFUL), 0, new WithdrawalDetails(true, null));
        Review own = inReview.review();
        inReview.act(Action.FORCE_ROLLBACK, SUPERVISOR);
        var approval = new WorkReview(
                own.id(), WorkReview.Action.APPROVE, own.standing().version(), null, OPERATOR, "Fine.");

        assertThat(refusal(() -> inReview.act(Action.MANUAL_CONFIRM, OPERATOR))).isEqualTo(Code.ILLEGAL_TRANSITION);
        assertThat(refusal(() -> desk.run(approval))).isEqualTo(Code.ILLEGAL_TRANSITION);
        assertThat(inReview.act(Action.MANUAL_REJECT, OPERATOR).state()).isEqualTo(State.REJECTED);
    }

    @Test
    void aListedUsersClearingTransfersNeedASupervisor() {
        list(BlacklistEntry.Kind.USER, Desk.USER);
        Side customer = Side.customer(desk.account().id());
        Side clearing = Side.house(Book.clearing("trading"));

        for (var details : List.of(
                new TransferDetails(customer, clearing, false, null, null),
                new TransferDetails(clearing, customer, false, null, null))) {
            assertThat(desk.create(new MakeTransfer(desk.caller(SERVICE), desk.money("1"), null, details))
                            .review()
                            .brief())
                    .extracting(Review.Brief::concerns, Review.Brief::tier)
                    .containsExactly(List.of(Concern.BLACKLISTED_USER), Tier.SUPERVISOR);
        }
    }

    @Test
    void theReviewerOfMoneyInSuspenseHearsOfTheBlacklistEvenIfItCameLater() {
        var fromStranger = new DepositDetails(DepositDetails.Type.NORMAL, null, null, "Lee Siu Ming", null, null, null);
        desk.deposit("100", fromStranger).act(Action.MANUAL_REJECT, SUPERVISOR);
        list(BlacklistEntry.Kind.PAYER, Names.fold("LEE SIU MING"));

        Ticket back = desk.settle(BizType.RETURN_TO_PAYER, "10", Book.SUSPENSE, Book.bank(MANUAL));
        Ticket allocation = desk.settle(BizType.ALLOCATE, "10", Book.SUSPENSE, Book.AVAILABLE);
        list(BlacklistEntry.Kind.USER, Desk.USER);

        assertThat(back.review().brief().concerns()).containsExactly(Concern.BLACKLISTED_PAYER, Concern.SECOND_PERSON);
        assertThat(allocation.approve(SUPERVISOR).review().brief().concerns()).contains(Concern.BLACKLISTED_USER);
        assertThat(allocation.approve(SUPERVISOR).state()).isEqualTo(State.BOOKED);
    }

    private void list(BlacklistEntry.Kind kind, String match) {
        desk.set(new BlacklistEntry(kind, match, match, true));
    }

    private Ticket forOperator() {
        return desk.withdraw("100", MANUAL).after(Duration.ofMinutes(1));
    }

    private Ticket startedBy(Actor person) {
        return forOperator().act(Action.START_TRANSFER, person);
    }
}
