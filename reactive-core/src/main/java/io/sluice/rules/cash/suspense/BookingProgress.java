package io.sluice.rules.cash.suspense;

import io.sluice.rules.cash.withdrawal.OutgoingProgress;
import io.sluice.rules.procedure.Draft;
import org.jspecify.annotations.Nullable;

/** What the rules remember about an allocation, a return to a payer, or an adjustment. */
public final class BookingProgress extends OutgoingProgress {
    /** Who paid in the money that it books, if that is known. */
    public @Nullable String payerName;

    public @Nullable String payerDigest;

    public static BookingProgress of(Draft draft) {
        return (BookingProgress) draft.progress();
    }
}
