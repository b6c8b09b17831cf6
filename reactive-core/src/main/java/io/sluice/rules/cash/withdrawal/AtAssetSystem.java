package io.sluice.rules.cash.withdrawal;

import io.sluice.rules.funds.Step;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.OutsideLeg;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.restore.LostPayments;
import org.jspecify.annotations.Nullable;

/** What a withdrawal waits for when its account's funds are outside. With funds in Sluice it waits for none of this. */
final class AtAssetSystem {
    private AtAssetSystem() {}

    static Step.@Nullable Kind stepAwaited(Draft draft, OutsideLeg leg) {
        if (draft.state() == State.FREEZE) {
            return Step.Kind.FREEZE;
        }
        // Tying one to a payment that a restore has lost ends it as paid in one commit, so it is deducted beforehand.
        boolean due = draft.state() == State.NEW
                || (draft.state() == State.MANUAL_CONFIRM && LostPayments.awaitsCheck(draft));
        return due && leg.frozen() && leg.refusal() == null ? Step.Kind.DEDUCT : null;
    }

    /** A suspension or an overdraft does not wait for the freeze: whatever turns out to be frozen is released. */
    static boolean stopped(Draft draft) {
        return Checks.obstacle(draft) != null && Checks.certainlyUnpaid(draft);
    }

    static boolean freezeInDoubt(Draft draft) {
        OutsideLeg leg = draft.progress().outside;
        return leg != null && leg.refusal() == null && !stopped(draft);
    }

    static boolean deducted(Draft draft) {
        OutsideLeg leg = draft.progress().outside;
        return leg == null || leg.deducted();
    }

    static @Nullable Reason refusal(Draft draft) {
        OutsideLeg leg = draft.progress().outside;
        return leg == null ? null : leg.refusal();
    }
}
