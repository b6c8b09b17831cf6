package io.sluice.rules.cash.suspense;

import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.bank.BankProgress;
import org.jspecify.annotations.Nullable;

/** What the rules remember about an allocation, a return to a payer, or an adjustment. */
public final class BookingProgress extends BankProgress {
    /** If it books a statement's line, who the line says paid it, for the blacklist. */
    public @Nullable String payerName;

    public @Nullable String payerDigest;

    public static BookingProgress of(Draft draft) {
        return (BookingProgress) draft.progress();
    }
}
