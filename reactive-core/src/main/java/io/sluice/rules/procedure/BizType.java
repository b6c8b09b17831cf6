package io.sluice.rules.procedure;

import org.jspecify.annotations.Nullable;

/** The kinds of Procedure. */
public enum BizType {
    CASH_WITHDRAW,
    CASH_DEPOSIT,
    ALLOCATE,
    RETURN_TO_PAYER,
    ADJUSTMENT,
    OPENING,
    /** Money leaves one of the firm's bank accounts for another. */
    BANK_MOVE,
    /** The same money at that other bank. */
    BANK_MOVE_IN,
    TRANSFER,
    SPLIT,
    REFUND,
    JOURNAL;

    /** Whether its bank's statement shows it as a credit. */
    public boolean comesIn() {
        return this == CASH_DEPOSIT || this == BANK_MOVE_IN;
    }

    /** Whether an operator pays it as soon as its one review has approved it. */
    public boolean paidOnApproval() {
        return this == RETURN_TO_PAYER || this == BANK_MOVE;
    }

    /** What callers call its business key, if it has one. */
    public @Nullable String businessKeyName() {
        return switch (this) {
            case CASH_WITHDRAW -> "task_id";
            case CASH_DEPOSIT -> "transaction_id";
            case TRANSFER, SPLIT, REFUND, JOURNAL -> "order_id";
            default -> null;
        };
    }
}
