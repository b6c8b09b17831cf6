package io.sluice.rules;

import static io.sluice.bank.BankResult.ACCEPTED;
import static io.sluice.bank.BankResult.PAID;
import static io.sluice.bank.BankResult.REFUSED;
import static io.sluice.bank.BankResult.RETURNED;
import static io.sluice.bank.BankResult.TAKEN_NOT_PAID;
import static io.sluice.simulation.Firm.CAREFUL;
import static io.sluice.simulation.Firm.MANUAL;
import static io.sluice.simulation.Firm.SUPERVISOR;
import static io.sluice.simulation.Firm.SUPERVISOR_2;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.withdrawal.WithdrawalDetails;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.State;
import io.sluice.rules.settings.ChannelPause;
import io.sluice.simulation.Desk;
import io.sluice.simulation.Ticket;
import java.time.Duration;

/** Every state in which a Procedure can be found, once for each circumstance that changes what it accepts. */
enum Situation {
    WAITING(State.WAITING),
    IN_REVIEW(State.MANUAL_CONFIRM),
    QUEUED(State.DEDUCT_DONE),
    PAUSED(State.DEDUCT_DONE),
    NEXT_DAY(State.MOVE_NEXT),
    UNSENT(State.TRANSFER_AUTO),
    SENDING(State.TRANSFER_AUTO),
    PROCESSING(State.TRANSFER_AUTO),
    UNKNOWN(State.TRANSFER_AUTO),
    BY_HAND(State.TRANSFER_MANUAL),
    BY_HAND_EARLY(State.TRANSFER_MANUAL),
    PAID_EARLY(State.WAITING_TRADE),
    REFUNDING(State.RETURN),
    DONE(State.TRANSFER_DONE),
    DONE_BY_GUESS(State.TRANSFER_DONE),
    BANK_REFUSED(State.REJECTED),
    ROLLED_BACK(State.REJECTED),
    CANCELLED(State.CANCELLED),
    CAME_BACK(State.TRANSFER_REVERSED),
    REVERSED(State.TRANSFER_REVERSED),

    PULL_UNSENT(State.WAITING),
    PULL_PROCESSING(State.WAITING),
    PULL_UNKNOWN(State.WAITING),
    PULL_REFUNDING(State.WAITING),
    PULL_REFUND_OVERDUE(State.WAITING),
    PULL_GUESSED(State.DEPOSIT_OK),
    PULL_GIVEN_UP(State.REJECTED),
    DEPOSIT_IN_REVIEW(State.MANUAL_CONFIRM),
    DEPOSIT_OK(State.DEPOSIT_OK),
    DEPOSIT_HELD(State.DEPOSIT_OK),
    DEPOSIT_DECLINED(State.REJECTED),
    DEPOSIT_REVERSED(State.DEPOSIT_REVERSED),
    DEPOSIT_REFUNDED(State.DEPOSIT_REVERSED),

    ALLOCATE_IN_REVIEW(State.MANUAL_CONFIRM),
    ALLOCATED(State.BOOKED),
    ALLOCATE_DECLINED(State.REJECTED),
    ALLOCATE_CANCELLED(State.CANCELLED),
    SEND_BACK_IN_REVIEW(State.MANUAL_CONFIRM),
    SENDING_BACK(State.TRANSFER_MANUAL),
    SENT_BACK(State.TRANSFER_DONE);

    final State state;

    Situation(State state) {
        this.state = state;
    }

    Ticket arrange() {
        Ticket ticket = on(new Desk());
        assertThat(ticket.state()).isEqualTo(state);
        return ticket;
    }

    private Ticket on(Desk desk) {
        switch (this) {
            case PAUSED -> desk.set(new ChannelPause(CAREFUL, true));
            case NEXT_DAY, BY_HAND_EARLY -> desk.at("2027-02-01T18:00");
            case UNSENT, PULL_UNSENT -> desk.bankInReach(false);
            default -> {}
        }
        return switch (this) {
            case WAITING -> desk.withdraw("100", MANUAL);
            case IN_REVIEW -> desk.withdraw("100", desk.bankAccount(CAREFUL), 0, new WithdrawalDetails(true, null));
            case QUEUED -> WAITING.on(desk).after(Duration.ofSeconds(60));
            case PAUSED, NEXT_DAY, UNSENT, SENDING -> desk.withdraw("100", CAREFUL);
            case PROCESSING -> SENDING.on(desk).answer(ACCEPTED);
            case UNKNOWN -> SENDING.on(desk).unanswered();
            case BY_HAND, BY_HAND_EARLY -> QUEUED.on(desk).act(Action.START_TRANSFER, SUPERVISOR_2);
            case PAID_EARLY -> BY_HAND_EARLY.on(desk).act(Action.TRANSFER_DONE, SUPERVISOR_2);
            case REFUNDING -> SENDING.on(desk).answer(TAKEN_NOT_PAID);
            case DONE -> SENDING.on(desk).answer(PAID);
            case DONE_BY_GUESS -> UNKNOWN.on(desk).act(Action.TRANSFER_DONE, SUPERVISOR_2);
            case BANK_REFUSED -> SENDING.on(desk).answer(REFUSED);
            case ROLLED_BACK -> UNKNOWN.on(desk).actWithApproval(Action.FORCE_ROLLBACK);
            case CANCELLED -> WAITING.on(desk).act(Action.CANCEL, SUPERVISOR);
            case CAME_BACK -> DONE.on(desk).report(RETURNED);
            case REVERSED -> DONE_BY_GUESS.on(desk).actWithApproval(Action.REVERSE);
            case PULL_UNSENT -> desk.pull("100");
            case PULL_PROCESSING -> desk.pull("100").answer(ACCEPTED);
            case PULL_UNKNOWN -> desk.pull("100").unanswered();
            case PULL_REFUNDING -> PULL_UNKNOWN.on(desk).answer(TAKEN_NOT_PAID);
            case PULL_REFUND_OVERDUE -> PULL_REFUNDING.on(desk).after(Duration.ofDays(7));
            case PULL_GUESSED -> PULL_UNKNOWN.on(desk).actWithApproval(Action.TRANSFER_DONE);
            case PULL_GIVEN_UP -> PULL_UNKNOWN.on(desk).act(Action.TRANSFER_FAILED, SUPERVISOR);
            case DEPOSIT_IN_REVIEW ->
                desk.deposit(
                        "100", new DepositDetails(DepositDetails.Type.HIGH_RISK, null, null, null, null, null, null));
            case DEPOSIT_OK -> desk.deposit("100", DepositDetails.PLAIN);
            case DEPOSIT_HELD ->
                desk.deposit(
                        "100",
                        new DepositDetails(
                                DepositDetails.Type.NORMAL_HOLD,
                                DepositDetails.HoldType.CASH_IN,
                                "a".repeat(32),
                                null,
                                null,
                                null,
                                null));
            case DEPOSIT_DECLINED -> DEPOSIT_IN_REVIEW.on(desk).act(Action.MANUAL_REJECT, SUPERVISOR);
            case DEPOSIT_REVERSED -> DEPOSIT_OK.on(desk).actWithApproval(Action.REVERSE);
            case DEPOSIT_REFUNDED -> DEPOSIT_OK.on(desk).report(RETURNED);
            case ALLOCATE_IN_REVIEW ->
                DEPOSIT_DECLINED.on(desk).desk().settle(BizType.ALLOCATE, "100", Book.SUSPENSE, Book.AVAILABLE);
            case ALLOCATED -> ALLOCATE_IN_REVIEW.on(desk).approve(SUPERVISOR);
            case ALLOCATE_DECLINED -> ALLOCATE_IN_REVIEW.on(desk).act(Action.MANUAL_REJECT, SUPERVISOR);
            case ALLOCATE_CANCELLED -> ALLOCATE_IN_REVIEW.on(desk).act(Action.CANCEL, SUPERVISOR);
            case SEND_BACK_IN_REVIEW ->
                DEPOSIT_DECLINED
                        .on(desk)
                        .desk()
                        .settle(BizType.RETURN_TO_PAYER, "100", Book.SUSPENSE, Book.bank(MANUAL));
            case SENDING_BACK -> SEND_BACK_IN_REVIEW.on(desk).approve(SUPERVISOR);
            case SENT_BACK -> SENDING_BACK.on(desk).act(Action.TRANSFER_DONE, SUPERVISOR);
        };
    }
}
