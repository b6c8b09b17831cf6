package io.sluice.rules.cash.withdrawal;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankLifecycle;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.restore.LostPayments;
import io.sluice.rules.review.ReviewId;
import java.util.stream.Stream;

/** Who may start a withdrawal by hand, and then speak for it. */
public final class ByHand {
    private ByHand() {}

    /** An open conflict means that something, such as a restore or the bank, says that it may have been paid. */
    static boolean awaitsStart(Draft draft) {
        BankLeg leg = BankProgress.of(draft).bank;
        return !draft.channel().automatic() && leg.certainlyUnsent() && leg.openConflict() == null;
    }

    /** It is refused rather than sent back, since an operator who is answered with success goes on to pay. */
    static void start(Draft draft) {
        LostPayments.mustBeChecked(draft);
        if (Withdrawal.wouldSkipReview(draft)) {
            throw Rejection.illegal(
                    "It would now count towards the withdrawals of %s, whose total needs review. Use move_next, which has it reviewed."
                            .formatted(Dates.firstOpen(draft)));
        }
        WithdrawalProgress progress = WithdrawalProgress.of(draft);
        progress.owner = draft.cause().operator();
        progress.startedBy = Stream.concat(progress.startedBy.stream(), Stream.of(progress.owner))
                .distinct()
                .toList();
    }

    public static void mustBeAllowed(Draft draft, Action action, Actor actor) {
        if (action == Action.START_TRANSFER && (draft.channel().unattended() || BankLifecycle.paused(draft))) {
            actor.mustBe(Role.SUPERVISOR);
        }
        ReviewId opposite = OutgoingProgress.of(draft).giveBackReview;
        if (action == Action.TRANSFER_DONE && opposite != null) {
            throw Rejection.illegal(
                    "Another outcome waits for approval in review " + opposite + ". Decide that first.");
        }
        String owner = OutgoingProgress.of(draft).owner;
        if (action == Action.MOVE_NEXT && owner != null && !owner.equals(actor.name())) {
            throw Rejection.forbidden("Only " + owner + ", who started this transfer, knows that it is still unpaid.");
        }
    }
}
