package io.sluice.rules.cash.withdrawal;

import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What the rules remember about a withdrawal. */
public final class WithdrawalProgress extends OutgoingProgress {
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

    /** Everyone who has ever started paying it by hand. If anyone has, it may have been paid, whatever was said since. */
    public List<String> startedBy = List.of();

    public static WithdrawalProgress of(Draft draft) {
        return (WithdrawalProgress) draft.progress();
    }

    public static WithdrawalProgress of(Procedure procedure) {
        return (WithdrawalProgress) procedure.progress();
    }
}
