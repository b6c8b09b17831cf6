package io.sluice.rules.cash.withdrawal;

import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.review.ReviewId;
import java.time.LocalDate;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the rules remember about money that an operator pays out, by hand or in a file: a withdrawal, or a return to a payer. */
public class OutgoingProgress extends BankProgress {
    /** The day on which its bank will pay it, if that is not its transaction date. */
    public @Nullable LocalDate dueOn;

    /** The operator who is paying it by hand. */
    public @Nullable String owner;

    /** The payment file that it is in. The bank may have that file, so it can no longer be moved to another day. */
    public @Nullable UUID paymentFile;

    /** The open review of a whole file that would give it back. */
    public @Nullable ReviewId giveBackReview;

    public static OutgoingProgress of(Draft draft) {
        return (OutgoingProgress) draft.progress();
    }

    public static OutgoingProgress of(Procedure procedure) {
        return (OutgoingProgress) procedure.progress();
    }
}
