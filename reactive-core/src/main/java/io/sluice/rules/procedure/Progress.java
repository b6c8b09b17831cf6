package io.sluice.rules.procedure;

import io.sluice.rules.payments.RefundTally;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.review.Concern;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.settings.Tier;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** What the rules remember about a Procedure between steps. It is stored as JSON, field by field. */
public final class Progress implements Cloneable {
    /** Where the Procedure's money lies, if it is anywhere that the Procedure answers for. */
    public enum Held {
        NOTHING,
        FROZEN,
        IN_TRANSIT,
        SUSPENSE
    }

    /** Whether a withdrawal failed while the money was still ours, or after the bank had taken it. */
    public enum FailureKind {
        CANCELLATION,
        REFUND
    }

    public Held held = Held.NOTHING;
    public @Nullable FailureKind failureKind;

    /** The part of a withdrawal's amount that is paid from credit. */
    public long margin;

    /** The account's withdrawals of this transaction date, up to and with this one; 0 if it does not count. */
    public long dayTotal;

    /** It has joined another date's total since its need for review was weighed. */
    public boolean recounted;

    /** An operator has moved it to this date or a later one. */
    public @Nullable LocalDate notBefore;

    /** The operator who is paying it by hand. */
    public @Nullable String owner;

    /** The payment file that it is in. The bank may have that file, so it can no longer be moved to another day. */
    public @Nullable UUID paymentFile;

    /** The bank account that a deposit came from, where the bank has said, for the blacklist. */
    public @Nullable String payerDigest;

    /** A supervisor has let it go on a paused channel. */
    public boolean released;

    /** A deposit's money has come, by someone's word. */
    public boolean arrived;
    /** The id of another deposit that already has this pull's bank reference, or 0. */
    public long creditedBy;

    /** The day on which the bank's statement has it, if that is not the day on which it was booked. */
    public @Nullable LocalDate bankDate;

    /** When a held transfer ends by itself. */
    public @Nullable Instant holdUntil;

    /** What a capture took of a held transfer. */
    public long captured;

    /** What a merchant's debit uses up of its authorisation. */
    public long authorised;

    public RefundTally refunds = RefundTally.NONE;

    /** What each payee gives to this refund, once that is fixed. */
    public List<Long> parts = List.of();

    public List<Concern> approved = List.of();
    public @Nullable Tier approvedTier;
    public @Nullable ReviewId confirmation;
    public @Nullable ReviewId actionReview;
    public List<Attention> flags = List.of();

    /** When it entered its present state, if a later Flow has moved {@code updatedAt} on. */
    @Nullable
    Instant stateSince;

    /** The last contradiction that people were told of. */
    @Nullable
    public String disputed;

    /** What adjustments have moved of a deposit from suspense to its own bank, as money that never came. */
    public long writtenOff;

    public BankLeg bank = new BankLeg();

    public boolean allWrittenOff(Terms terms) {
        return writtenOff == terms.amount().minorUnits();
    }

    Progress copy() {
        try {
            Progress copy = (Progress) clone();
            copy.bank = bank.copy();
            return copy;
        } catch (CloneNotSupportedException e) {
            throw new AssertionError(e);
        }
    }
}
