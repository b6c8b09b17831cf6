package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.Side;
import org.jspecify.annotations.Nullable;

/** Where a debit takes a customer's money, which decides what can stand in its way. */
public enum Outflow {
    /** To a bank or another user. Only settled money goes there, and none while the user has an overdraft. */
    AWAY,
    /** To a clearing account or {@code fees}. Unsettled money may be spent. */
    SPENT,
    /** To another account of the same user, where unsettled money stays unsettled. */
    OWN_ACCOUNT,
    /** Spent, whatever the account holds, and even if it is suspended. */
    FORCED;

    /** For a debit that is not forced. */
    public static Outflow between(Decision decision, Side from, Side to) {
        if (from.accountId() == null || to.accountId() == null) {
            return SPENT;
        }
        String payer = decision.get(from.accountId()).profile().userId();
        return payer.equals(decision.get(to.accountId()).profile().userId()) ? OWN_ACCOUNT : AWAY;
    }

    /** Whether a forced debit has overdrawn any account of this one's user. */
    public static boolean userOverdrawn(Decision decision, Account account) {
        return !decision.get(account.firstId()).restrictions().overdrawn().isEmpty();
    }

    /** Why the account cannot give up this much of what is available, if it cannot. */
    public @Nullable Reason obstacle(Decision decision, Account account, long minorUnits) {
        if (this == FORCED || account.closed() || account.profile().suspended()) {
            return obstacleOnceFrozen(decision, account);
        }
        if (!account.canPay(minorUnits)) {
            return Reason.of(Reason.Code.INSUFFICIENT_FUNDS);
        }
        if (this == AWAY && !account.canPaySettled(minorUnits, decision.now())) {
            return Reason.NOT_SETTLED;
        }
        return obstacleOnceFrozen(decision, account);
    }

    /** The same for money that has been set aside. */
    public @Nullable Reason obstacleOnceFrozen(Decision decision, Account account) {
        if (account.closed()) {
            return Reason.of(Reason.Code.ACCOUNT_CLOSED);
        }
        if (this != FORCED && account.profile().suspended()) {
            return Reason.of(Reason.Code.ACCOUNT_SUSPENDED);
        }
        return this == AWAY && userOverdrawn(decision, account) ? Reason.of(Reason.Code.OVERDRAWN) : null;
    }
}
