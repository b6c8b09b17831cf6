package io.sluice.rules.cash.withdrawal;

import io.sluice.rules.kernel.Message;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.CustomerMessage;
import io.sluice.rules.procedure.Procedure;
import java.time.LocalDate;

/** Where a withdrawal's money is, in words fit for the customer. */
final class Whereabouts {
    private Whereabouts() {}

    static Message of(Procedure procedure) {

        LocalDate date = BankDays.dueOn(procedure);
        if (procedure.attention() == Attention.OUTCOME_UNKNOWN) {
            return CustomerMessage.ASKING_BANK.with();
        }
        if (procedure.attention() == Attention.CALENDAR_MISSING) {
            return CustomerMessage.AWAITING_CALENDAR.with();
        }
        return switch (procedure.state()) {
            case MANUAL_CONFIRM -> CustomerMessage.WITHDRAWAL_IN_REVIEW.with();
            case TRANSFER_AUTO, TRANSFER_MANUAL -> CustomerMessage.WITHDRAWAL_SENT.with(date);
            case WAITING_TRADE, TRANSFER_DONE -> CustomerMessage.WITHDRAWAL_PAID.with();
            case RETURN -> CustomerMessage.WITHDRAWAL_AWAITS_REFUND.with();
            case UNFREEZE, TRANSFER_REJECT, REJECTED -> CustomerMessage.WITHDRAWAL_REJECTED.with();
            case CANCELLED -> CustomerMessage.WITHDRAWAL_CANCELLED.with();
            case TRANSFER_REVERSED -> CustomerMessage.WITHDRAWAL_REVERSED.with();
            default -> CustomerMessage.WITHDRAWAL_DUE.with(date);
        };
    }
}
