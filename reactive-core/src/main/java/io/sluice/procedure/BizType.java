package io.sluice.procedure;

import io.sluice.deposit.Deposit;
import io.sluice.opening.Opening;
import io.sluice.refund.Refund;
import io.sluice.split.Split;
import io.sluice.suspense.Settlement;
import io.sluice.transfer.BookTransfer;
import io.sluice.withdrawal.Withdrawal;
import org.jspecify.annotations.Nullable;

/** The kinds of Procedure. */
public enum BizType {
    CASH_WITHDRAW,
    CASH_DEPOSIT,
    ALLOCATE,
    RETURN_TO_PAYER,
    ADJUSTMENT,
    OPENING,
    TRANSFER,
    SPLIT,
    REFUND;

    /** What callers call its business key, if it has one. */
    public @Nullable String businessKeyName() {
        return switch (this) {
            case CASH_WITHDRAW -> "task_id";
            case CASH_DEPOSIT -> "transaction_id";
            case TRANSFER, SPLIT, REFUND -> "order_id";
            default -> null;
        };
    }

    public Lifecycle lifecycle() {
        return switch (this) {
            case CASH_WITHDRAW -> Withdrawal.LIFECYCLE;
            case CASH_DEPOSIT -> Deposit.LIFECYCLE;
            case ALLOCATE, RETURN_TO_PAYER, ADJUSTMENT -> Settlement.LIFECYCLE;
            case OPENING -> Opening.LIFECYCLE;
            case TRANSFER -> BookTransfer.LIFECYCLE;
            case SPLIT -> Split.LIFECYCLE;
            case REFUND -> Refund.LIFECYCLE;
        };
    }
}
