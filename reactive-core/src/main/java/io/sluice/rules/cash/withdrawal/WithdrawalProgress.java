package io.sluice.rules.cash.withdrawal;

import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.review.ReviewId;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the rules remember about a withdrawal. */
public final class WithdrawalProgress extends BankProgress {
    /** Whether it failed while the money was still ours, or after the bank had taken it. */
    public enum FailureKind {
        CANCELLATION,
        REFUND
    }

    public @Nullable FailureKind failureKind;

    /** The part of its amount that is paid from credit. */
    public long margin;

    /** It has joined another date's total since its need for review was weighed. */
    public boolean recounted;

    /** An operator has moved it to this date or a later one. */
    public @Nullable LocalDate notBefore;

    /** The day on which its bank will pay it, if that is not its transaction date. */
    public @Nullable LocalDate dueOn;

    /** The operator who is paying it by hand. */
    public @Nullable String owner;

    /** Everyone who has ever started paying it by hand. If anyone has, it may have been paid, whatever was said since. */
    public List<String> startedBy = List.of();

    /** The payment file that it is in. The bank may have that file, so it can no longer be moved to another day. */
    public @Nullable UUID paymentFile;

    /** The open review of a whole file that would give it back. */
    public @Nullable ReviewId giveBackReview;

    public static WithdrawalProgress of(Draft draft) {
        return (WithdrawalProgress) draft.progress();
    }

    public static WithdrawalProgress of(Procedure procedure) {
        return (WithdrawalProgress) procedure.progress();
    }
}
