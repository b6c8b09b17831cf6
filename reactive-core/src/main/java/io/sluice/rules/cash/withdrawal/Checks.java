package io.sluice.rules.cash.withdrawal;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.Mandate;
import io.sluice.rules.procedure.Confirmation;
import io.sluice.rules.procedure.DayCount;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Outflow;
import io.sluice.rules.procedure.OutsideLeg;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.Reason.Code;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.restore.LostPayments;
import io.sluice.rules.review.Concern;
import io.sluice.rules.settings.Weight;
import java.time.LocalDate;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What can stand in a withdrawal's way: funds, suspension, its mandate, the blacklist, and reasons for review. */
final class Checks {
    private Checks() {}

    static boolean unmatched(Draft draft) {
        return draft.terms().bankAccountId() == null;
    }

    static boolean mayHaveBeenPaid(Draft draft) {
        return !WithdrawalProgress.of(draft).startedBy.isEmpty();
    }

    /** Whether Sluice may give it back by itself. A conflict means that something, such as a restore, says that it may have been paid. */
    static boolean certainlyUnpaid(Draft draft) {
        BankLeg leg = BankProgress.of(draft).bank;
        return !mayHaveBeenPaid(draft) && leg.certainlyUnsent() && leg.openConflict() == null;
    }

    static @Nullable Reason notDeductible(Draft draft) {
        Reason refusal = AtAssetSystem.refusal(draft);
        return refusal != null || !certainlyUnpaid(draft) ? refusal : barred(draft);
    }

    static boolean canFreeze(Draft draft) {
        OutsideLeg outside = draft.progress().outside;
        return outside == null ? obstacle(draft) == null : outside.frozen() && !AtAssetSystem.stopped(draft);
    }

    static Reason whyNotFrozen(Draft draft) {
        Reason refusal = AtAssetSystem.refusal(draft);
        if (refusal != null) {
            return refusal;
        }
        return requireNonNull(obstacle(draft));
    }

    /** With outside funds, only the asset system knows whether they suffice, and anything may change while it is asked. */
    static @Nullable Reason obstacle(Draft draft) {
        return draft.progress().outside != null
                ? barred(draft)
                : Outflow.AWAY.obstacle(draft.decision(), draft.account(), Funds.withFee(draft));
    }

    static @Nullable Reason barred(Draft draft) {
        Reason stopped = Outflow.AWAY.obstacleOnceFrozen(draft.decision(), draft.account());
        if (stopped != null) {
            return stopped;
        }
        if (draft.bankAccount().altered()) {
            return Reason.of(Code.BANK_ACCOUNT_ALTERED);
        }
        if (draft.bankAccount().retired()) {
            return Reason.of(Code.BANK_ACCOUNT_RETIRED);
        }
        boolean noMandate = draft.channel().automatic() && draft.bankAccount().mandate() != Mandate.OPEN;
        return noMandate ? Reason.of(Code.MANDATE_CLOSED) : null;
    }

    /** A blacklist hit that a supervisor has approved has not turned against it. */
    static @Nullable Reason last(Draft draft) {
        Reason barred = barred(draft);
        if (barred != null) {
            return barred;
        }
        return draft.progress().approved.containsAll(blacklistHits(draft)) ? null : Reason.of(Code.BLACKLISTED);
    }

    static boolean needsReview(Draft draft) {
        // On a later date it counts with other withdrawals, and may need more people than approved it.
        return Confirmation.owed(draft, concerns(draft), DayCount.weight(draft));
    }

    /** Whether it would be sent on a date whose total needs a review that it has not had. */
    static boolean newTotalNeedsReview(Draft draft) {
        LocalDate date = Dates.firstOpen(draft);
        boolean moves = !date.equals(draft.transactionDate());
        if (!moves && !WithdrawalProgress.of(draft).recounted) {
            return false;
        }
        Weight total = moves ? DayCount.weightOn(draft, date, Funds.withFee(draft)) : DayCount.weight(draft);
        return draft.settings().policy().reviewsWithdrawal(total)
                && Confirmation.owed(draft, Set.of(Concern.ABOVE_THRESHOLD), total);
    }

    static void weighed(Draft draft) {
        WithdrawalProgress.of(draft).recounted = false;
    }

    static void askForReview(Draft draft) {
        weighed(draft);
        Set<Concern> concerns = concerns(draft);
        if (mayHaveBeenPaid(draft)) {
            // Turning it down gives the money back.
            concerns.add(Concern.SECOND_PERSON);
        }
        Confirmation.ask(draft, concerns, DayCount.weight(draft));
    }

    private static Set<Concern> concerns(Draft draft) {
        Set<Concern> concerns = blacklistHits(draft);
        if (draft.settings().policy().reviewsWithdrawal(DayCount.weight(draft))) {
            concerns.add(Concern.ABOVE_THRESHOLD);
        }
        if (!draft.account().profile().heldBy(draft.bankAccount().holderName())) {
            concerns.add(Concern.PAYEE_NOT_HOLDER);
        }
        if (!LostPayments.repeatedBy(draft).isEmpty()) {
            concerns.add(Concern.LOST_PAYMENT);
        }
        if (((WithdrawalDetails) draft.terms().details()).review()) {
            concerns.add(Concern.REQUESTED);
        }
        return concerns;
    }

    private static Set<Concern> blacklistHits(Draft draft) {
        return draft.lifecycle().blacklistHits(draft);
    }
}
