package io.sluice.cases;

import io.sluice.ledger.AccountId;
import io.sluice.money.Money;
import io.sluice.procedure.ProcedureId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One thing for a person to put right.
 *
 * @param resolution why it was closed; null while it is open
 */
public record Case(
        CaseId id,
        int revision,
        Finding finding,
        Instant firstSeenAt,
        @Nullable Item item,
        @Nullable String owner,
        @Nullable String resolution,
        @Nullable Instant closedAt) {

    /** What is wrong, and with which records. */
    public record Finding(
            CaseKind kind,
            Priority priority,
            String summary,
            @Nullable ProcedureId procedureId,
            @Nullable AccountId accountId,
            @Nullable String channel) {

        public static Finding of(CaseKind kind, String summary) {
            return new Finding(kind, kind.priority(), summary, null, null, null);
        }
    }

    /**
     * The money that a case is about. Procedures that settle it can never add up to more.
     *
     * @param onSuspense true if it is part of the suspense account's balance; false if the books and the bank merely
     *     differ by it
     * @param open what is still to be settled. On suspense, a negative amount is owed to that account.
     * @param reserved the part of it that unfinished Procedures have claimed, in minor units
     */
    public record Item(boolean onSuspense, Money open, long reserved) {
        public long unclaimed() {
            return Math.max(0, Math.abs(open.minorUnits()) - reserved);
        }

        public Item plus(long openChange, long reservedChange) {
            var newOpen = new Money(open.minorUnits() + openChange, open.ccy());
            return new Item(onSuspense, newOpen, reserved + reservedChange);
        }
    }

    public boolean isOpen() {
        return closedAt == null;
    }

    Case with(@Nullable Item newItem, @Nullable String newOwner) {
        return new Case(id, revision + 1, finding, firstSeenAt, newItem, newOwner, resolution, closedAt);
    }

    Case closed(String why, Instant now) {
        return new Case(id, revision + 1, finding, firstSeenAt, item, owner, why, now);
    }
}
