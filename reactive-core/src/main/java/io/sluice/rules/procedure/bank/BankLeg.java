package io.sluice.rules.procedure.bank;

import io.sluice.bank.BankResult;
import io.sluice.money.Money;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What has passed between Sluice and the bank about one Procedure. Only this package changes it. */
public final class BankLeg implements Cloneable {
    /** Counts calls of every kind. An answer belongs to the open call only if it carries this number. */
    int calls;

    /** The call that is under way. */
    TransferCall.@Nullable Kind open;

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
    BankResult finalWord;

    /** The bank has since gone back on its final word, and says this. */
    @Nullable
    BankResult laterWord;

    /** It was settled without the bank's word, and the bank says that it has not seen it. */
    boolean neverSeen;

    /** A final word that did not fit the Procedure and so was not acted on. It is evidence until the bank says more. */
    @Nullable
    Stated stated;

    /** When the bank last gave a final word. A first "paid" leaves it unset, so that a healthy transfer stores no more. */
    @Nullable
    Instant wordAt;

    Conflict.@Nullable Raised conflict;

    /** A statement shows the money moved, and the Procedure has yet to book it. */
    boolean shownPaid;

    @Nullable
    Instant nextCallAt;

    @Nullable
    Instant refundSince;

    boolean refundAcknowledged;

    @Nullable
    String requestId;

    /** What the bank says that it did, and with how much. */
    public record Stated(BankResult word, Money amount) {}

    /** No attempt is under way, none was unknown or accepted, and no statement shows it. */
    public boolean certainlyUnsent() {
        return open != TransferCall.Kind.SUBMIT && doubtSince == null && finalWord == null && !shownPaid;
    }

    public boolean accepted() {
        return accepted;
    }

    /** Whether the bank has said anything of it. */
    public boolean answered() {
        return lastAnswer != null;
    }

    public boolean submitting() {
        return open == TransferCall.Kind.SUBMIT;
    }

    public @Nullable BankResult finalWord() {
        return finalWord;
    }

    /** What the bank now says became of the money, leaving out a word that was not acted on. Null if it has not said. */
    public @Nullable BankResult lastWord() {
        return laterWord != null ? laterWord : finalWord == null && neverSeen ? BankResult.REFUSED : finalWord;
    }

    public @Nullable Stated stated() {
        return stated;
    }

    public @Nullable Instant wordAt() {
        return wordAt;
    }

    /** Since when the bank may have had the request, if it did not answer at once. */
    public @Nullable Instant doubtSince() {
        return doubtSince;
    }

    public Conflict.@Nullable Raised openConflict() {
        return conflict != null && conflict.open() ? conflict : null;
    }

    /** It may repeat a transfer that a restore has lost, and waits for a person. */
    public boolean heldAsRepeat() {
        return conflict != null && conflict.open() && conflict.kind() == Conflict.MAY_REPEAT_LOST;
    }

    /** Its provider's list differed under 0.1.0, which did not keep it. */
    public boolean awaitsList() {
        return conflict != null && conflict.kind() == Conflict.LIST_AWAITED;
    }

    /** Whether a conflict has been raised since a moment, even if people have dealt with it. */
    public boolean conflictSince(Instant moment) {
        return conflict != null && !conflict.at().isBefore(moment);
    }

    public void closeConflict() {
        if (conflict != null) {
            conflict = new Conflict.Raised(conflict.kind(), conflict.arguments(), conflict.at(), false);
        }
    }

    public boolean shownPaid() {
        return shownPaid;
    }

    /** From then on a bank that can be asked is asked, and nothing is sent. */
    public void showPaid(boolean paid, boolean canAsk, Instant now) {
        shownPaid = paid;
        if (paid && canAsk && finalWord == null && doubtSince == null) {
            doubtSince = now;
        }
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

    BankLeg copy() {
        try {
            return (BankLeg) clone();
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
