package io.sluice.rules.payments.split;

import io.sluice.rules.payments.RefundTally;
import io.sluice.rules.payments.Refundable;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.bank.BankProgress;

/** What the rules remember about a split. */
public final class SplitProgress extends BankProgress implements Refundable {
    private RefundTally refunds = RefundTally.NONE;

    @Override
    public RefundTally refunds() {
        return refunds;
    }

    @Override
    public void refunds(RefundTally tally) {
        refunds = tally;
    }

    public static SplitProgress of(Draft draft) {
        return (SplitProgress) draft.progress();
    }

    public static SplitProgress of(Procedure procedure) {
        return (SplitProgress) procedure.progress();
    }
}
