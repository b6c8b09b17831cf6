package io.sluice.rules.cash.withdrawal;

import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.restore.LostPayments;
import org.jspecify.annotations.Nullable;

/**
 * A withdrawal's own terms.
 *
 * @param review the caller wants it reviewed, whatever its amount
 * @param approvalRef the caller's own record of approval
 */
public record WithdrawalDetails(boolean review, @Nullable String approvalRef)
        implements Terms.Details, LostPayments.MayBePayout {
    public static final WithdrawalDetails PLAIN = new WithdrawalDetails(false, null);

    /** How the reference of each of a merchant's payouts begins. */
    public static String payoutsOf(AccountId merchant) {
        return "settlement-" + merchant + "-";
    }

    @Override
    public boolean paysOut(AccountId merchant) {
        return approvalRef != null && approvalRef.startsWith(payoutsOf(merchant));
    }

    @Override
    public Lifecycle lifecycle() {
        return Withdrawal.LIFECYCLE;
    }
}
