package io.sluice.rules.cases;

import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Side;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One thing for a person to put right.
 * @param exposure the name of the exposure that it is about, if it is about one
 * @param figures that exposure's, as of its last change; null if another case has taken this one's place
 * @param resolution why it was closed; null while it is open
 */
public record Case(
        CaseId id,
        int revision,
        Finding finding,
        Instant firstSeenAt,
        @Nullable Item item,
        @Nullable String exposure,
        @Nullable Figures figures,
        @Nullable String owner,
        @Nullable String resolution,
        @Nullable Instant closedAt,
        @Nullable String closedBy) {

    /**
     * What is wrong, and with which records.
     *
     * @param code with its arguments, what the summary says; null if the summary is free text
     */
    public record Finding(
            CaseKind kind,
            Priority priority,
            String summary,
            @Nullable ProcedureRef procedureId,
            @Nullable AccountId accountId,
            @Nullable String channel,
            @Nullable String code,
            List<String> arguments) {
        public Finding(
                CaseKind kind,
                Priority priority,
                String summary,
                @Nullable ProcedureRef procedureId,
                @Nullable AccountId accountId,
                @Nullable String channel) {
            this(kind, priority, summary, procedureId, accountId, channel, null, List.of());
        }

        public Finding(
                CaseKind kind,
                Priority priority,
                Message summary,
                @Nullable ProcedureRef procedureId,
                @Nullable AccountId accountId,
                @Nullable String channel) {
            this(kind, priority, summary.text(), procedureId, accountId, channel, summary.code(), summary.arguments());
        }

        public static Finding of(CaseKind kind, String summary) {
            return new Finding(kind, kind.priority(), summary, null, null, null);
        }

        public Finding restated(CaseKind newKind, Priority newPriority, Message newSummary) {
            return new Finding(newKind, newPriority, newSummary, procedureId, accountId, channel);
        }
    }

    /**
     * The money that a case is about. Procedures that settle it can never add up to more.
     * @param onSuspense true if it is part of the suspense account's balance; false if it only notes what a bank reported
     * @param open what is still to be settled. On suspense, a negative amount is owed to that account.
     * @param reserved the part of it that unfinished Procedures have claimed, in minor units
     * @param allocatedTo the accounts that have been given some of it
     */
    public record Item(boolean onSuspense, Money open, long reserved, List<AccountId> allocatedTo) {
        public Item(boolean onSuspense, Money open, long reserved) {
            this(onSuspense, open, reserved, List.of());
        }

        public Item allocated(AccountId account) {
            return new Item(
                    onSuspense,
                    open,
                    reserved,
                    Stream.concat(allocatedTo.stream(), Stream.of(account))
                            .distinct()
                            .toList());
        }

        public long unclaimed() {
            return Math.max(0, Math.abs(open.minorUnits()) - reserved);
        }

        public Item plus(long openChange, long reservedChange) {
            var newOpen = new Money(open.minorUnits() + openChange, open.ccy());
            return new Item(onSuspense, newOpen, reserved + reservedChange, allocatedTo);
        }
    }

    /**
     * An exposure as its case shows it. Money into the firm's bank account is positive.
     *
     * @param reserved what corrections that wait for approval will move, in minor units
     * @param correction what would close it; null if nothing is open, or its Procedure must end first
     * @param accepted a supervisor has closed the case with this much open
     */
    public record Figures(
            Money bank,
            Money booked,
            long reserved,
            @Nullable Offer correction,
            boolean accepted) {
        public Money open() {
            return new Money(bank.minorUnits() - booked.minorUnits(), bank.ccy());
        }
    }

    /** An adjustment that Sluice proposes. */
    public record Offer(Side from, Side to, Money amount) {}

    public boolean isOpen() {
        return closedAt == null;
    }

    /** Whether Sluice closed it, and no person did. */
    public boolean closedItself() {
        return Actor.SYSTEM.name().equals(closedBy);
    }

    public Case ownedBy(@Nullable String newOwner) {
        return new Case(
                id,
                revision + 1,
                finding,
                firstSeenAt,
                item,
                exposure,
                figures,
                newOwner,
                resolution,
                closedAt,
                closedBy);
    }

    public Case showing(String newExposure, @Nullable Figures newFigures) {
        return new Case(
                id,
                revision + 1,
                finding,
                firstSeenAt,
                null,
                newExposure,
                newFigures,
                owner,
                resolution,
                closedAt,
                closedBy);
    }

    Case holding(Item newItem) {
        return new Case(
                id,
                revision + 1,
                finding,
                firstSeenAt,
                newItem,
                exposure,
                figures,
                owner,
                resolution,
                closedAt,
                closedBy);
    }

    /** One that opens again has no owner. */
    Case opened(Finding newFinding, @Nullable Item newItem) {
        return new Case(
                id,
                revision + 1,
                newFinding,
                firstSeenAt,
                newItem,
                exposure,
                figures,
                isOpen() ? owner : null,
                null,
                null,
                null);
    }

    Case closed(Actor actor, String why, Instant now) {
        return new Case(id, revision + 1, finding, firstSeenAt, item, exposure, figures, owner, why, now, actor.name());
    }
}
