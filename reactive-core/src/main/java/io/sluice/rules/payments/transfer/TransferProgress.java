package io.sluice.rules.payments.transfer;

import io.sluice.rules.ledger.Unsettled;
import io.sluice.rules.payments.RefundTally;
import io.sluice.rules.payments.Refundable;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.Terms;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What the rules remember about a transfer. */
public final class TransferProgress extends Progress implements Refundable {
    /** When a hold ends by itself. */
    public @Nullable Instant holdUntil;

    /** What captures have taken of a hold. */
    public long captured;

    /** What has been added to a hold. */
    public long increased;

    /** The part of what is frozen that had not settled. It is unsettled again if it is released. */
    public Unsettled frozenUnsettled = Unsettled.NONE;

    /** What a merchant's debit uses up of its authorisation. */
    public long authorised;

    private RefundTally refunds = RefundTally.NONE;

    @Override
    public RefundTally refunds() {
        return refunds;
    }

    @Override
    public void refunds(RefundTally tally) {
        refunds = tally;
    }

    /** What is still frozen of a transfer with these terms. */
    public long frozen(Terms terms) {
        return held == Held.FROZEN ? terms.amount().minorUnits() + increased - captured : 0;
    }

    public static TransferProgress of(Draft draft) {
        return (TransferProgress) draft.progress();
    }

    public static TransferProgress of(Procedure procedure) {
        return (TransferProgress) procedure.progress();
    }
}
