package io.sluice.rules.catalogue;

import io.sluice.rules.cash.deposit.Deposit;
import io.sluice.rules.cash.move.BankMove;
import io.sluice.rules.cash.move.BankMoveIn;
import io.sluice.rules.cash.opening.Opening;
import io.sluice.rules.cash.suspense.CaseBooking;
import io.sluice.rules.cash.withdrawal.Withdrawal;
import io.sluice.rules.payments.journal.Journal;
import io.sluice.rules.payments.refund.Refund;
import io.sluice.rules.payments.split.Split;
import io.sluice.rules.payments.transfer.BookTransfer;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Lifecycle;

/** Every kind of Procedure, for code that has only its {@link BizType}. Code that has its terms asks those. */
public final class Catalogue {
    private Catalogue() {}

    public static Lifecycle lifecycle(BizType type) {
        return switch (type) {
            case CASH_WITHDRAW -> Withdrawal.LIFECYCLE;
            case CASH_DEPOSIT -> Deposit.LIFECYCLE;
            case ALLOCATE, RETURN_TO_PAYER, ADJUSTMENT -> CaseBooking.LIFECYCLE;
            case BANK_MOVE -> BankMove.LIFECYCLE;
            case BANK_MOVE_IN -> BankMoveIn.LIFECYCLE;
            case OPENING -> Opening.LIFECYCLE;
            case TRANSFER -> BookTransfer.LIFECYCLE;
            case SPLIT -> Split.LIFECYCLE;
            case REFUND -> Refund.LIFECYCLE;
            case JOURNAL -> Journal.LIFECYCLE;
        };
    }
}
