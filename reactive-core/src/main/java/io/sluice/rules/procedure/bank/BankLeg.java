package io.sluice.rules.procedure.bank;

import io.sluice.bank.BankResult;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What has passed between Sluice and the bank about one Procedure. Only {@link BankCalls} changes it. */
public final class BankLeg implements Cloneable {
    /** Counts calls of every kind. An answer belongs to the open call only if it carries this number. */
    int calls;

    /** The call that is under way. */
    public BankCall.@Nullable Kind open;

    /** Counts submissions. */
    int attempts;

    /** How many of them the bank answered with "busy". */
    int busy;

    /** How many calls in a row did not leave, and since when none has. */
    int unsent;

    @Nullable
    Instant unsentSince;

    int polls;

    /** Since when the bank may have the request: the first attempt that was unknown or accepted. */
    @Nullable
    Instant doubtSince;

    boolean accepted;

    /** The bank has not seen the reference and deduplicates, so it may be sent again. */
    boolean resend;
    /** The last check turned against it while the bank might have it, so it is never sent again. */
    boolean stopped;

    @Nullable
    BankResult lastAnswer;

    @Nullable
    public BankResult finalWord;

    /** The bank has since refused what its final word says that it moved. */
    public boolean retracted;

    @Nullable
    Instant nextCallAt;

    @Nullable
    Instant refundSince;

    boolean refundAcknowledged;

    @Nullable
    String requestId;

    /** No attempt is under way, and none was unknown or accepted. */
    public boolean certainlyUnsent() {
        return open != BankCall.Kind.SUBMIT && doubtSince == null && finalWord == null;
    }

    public boolean accepted() {
        return accepted;
    }

    public boolean submitting() {
        return open == BankCall.Kind.SUBMIT;
    }

    public @Nullable BankResult finalWord() {
        return finalWord;
    }

    public int retries() {
        return Math.max(0, attempts - 1);
    }

    public @Nullable String requestId() {
        return requestId;
    }

    /** When the refund was first called for, if one was. */
    public @Nullable Instant refundSince() {
        return refundSince;
    }

    public boolean refundAcknowledged() {
        return refundAcknowledged;
    }

    /** A new day is a fresh start for a withdrawal that never left. */
    public void forgetDelays() {
        busy = 0;
        unsent = 0;
        unsentSince = null;
        nextCallAt = null;
    }

    public BankLeg copy() {
        try {
            return (BankLeg) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
