package io.sluice.rules.cash.deposit;

import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.bank.BankProgress;
import org.jspecify.annotations.Nullable;

/** What the rules remember about a deposit. */
public final class DepositProgress extends BankProgress {
    /** The bank account that it came from, where the bank has said, for the blacklist. */
    public @Nullable String payerDigest;

    /** Its money has come, by someone's word. */
    public boolean arrived;

    /** The id of another deposit that already has this pull's bank reference, or 0. */
    public long creditedBy;

    /** That deposit has another account or amount, so it has not credited this pull's money. */
    public boolean otherMoney;

    /** A statement's line of this amount had just been credited to the account when it was reported. */
    public boolean likeLine;

    public static DepositProgress of(Draft draft) {
        return (DepositProgress) draft.progress();
    }

    public static DepositProgress of(Procedure procedure) {
        return (DepositProgress) procedure.progress();
    }
}
