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
    TRANSFER,
    SPLIT,
    REFUND,
    JOURNAL;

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
