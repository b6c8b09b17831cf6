package io.sluice.rules.cases;

import io.sluice.money.Money;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.ledger.AccountId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One thing for a person to put right.
 *
 * @param settled the sum of the Procedures that have settled its money, in minor units. It outlasts any change of item.
 * @param resolution why it was closed; null while it is open
 */
public record Case(
        CaseId id,
        int revision,
        Finding finding,
        Instant firstSeenAt,
        @Nullable Item item,
        long settled,
        @Nullable String owner,
        @Nullable String resolution,
        @Nullable Instant closedAt) {

    /** What is wrong, and with which records. */
    public record Finding(
            CaseKind kind,
            Priority priority,
            String summary,
            @Nullable ProcedureRef procedureId,
            @Nullable AccountId accountId,
            @Nullable String channel) {

        public static Finding of(CaseKind kind, String summary) {
            return new Finding(kind, kind.priority(), summary, null, null, null);
        }

        public Finding restated(Priority newPriority, String newSummary) {
            return new Finding(kind, newPriority, newSummary, procedureId, accountId, channel);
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
        /** What a case is to hold from now on; null for nothing. Adjustments that wait for their review keep their claims. */
        public static @Nullable Item difference(Money open, @Nullable Case known) {
            long reserved = known == null || known.item == null ? 0 : known.item.reserved;
            return open.minorUnits() == 0 && reserved == 0 ? null : new Item(false, open, reserved);
        }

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

    /** What may yet be settled in it, claimed or not, in minor units. */
    public long held() {
        return isOpen() && item != null ? Math.abs(item.open.minorUnits()) : 0;
    }

    public Case settling(long minorUnits) {
        return new Case(id, revision, finding, firstSeenAt, item, settled + minorUnits, owner, resolution, closedAt);
    }

    public Case with(@Nullable Item newItem, @Nullable String newOwner) {
        return new Case(id, revision + 1, finding, firstSeenAt, newItem, settled, newOwner, resolution, closedAt);
    }

    Case closed(String why, Instant now) {
        return new Case(id, revision + 1, finding, firstSeenAt, item, settled, owner, why, now);
    }
}
