package io.sluice.rules.cash.withdrawal;

import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Terms;
import org.jspecify.annotations.Nullable;

/**
 * A withdrawal's own terms.
 *
 * @param review the caller wants it reviewed, whatever its amount
 * @param approvalRef the caller's own record of approval
 */
public record WithdrawalDetails(boolean review, @Nullable String approvalRef) implements Terms.Details {
    public static final WithdrawalDetails PLAIN = new WithdrawalDetails(false, null);

    @Override
    public Lifecycle lifecycle() {
        return Withdrawal.LIFECYCLE;
    }
}
