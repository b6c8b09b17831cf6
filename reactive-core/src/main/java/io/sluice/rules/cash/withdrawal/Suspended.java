package io.sluice.rules.cash.withdrawal;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.Trouble;
import io.sluice.rules.procedure.bank.BankLeg;
import io.sluice.rules.procedure.bank.BankProgress;

/** What a suspension does to one of the account's withdrawals. */
final class Suspended {
    private Suspended() {}

    /** Rejects it if it is certainly unsent. Returns whether it must be saved, which keeps its flag. */
    static boolean follow(Draft draft) {
        if (Checks.mayHaveBeenPaid(draft)) {
            return needsFlag(draft) != Flags.has(draft, Attention.ACCOUNT_SUSPENDED);
        }
        BankLeg leg = BankProgress.of(draft).bank;
        // A conflict means that something, such as a restore, says that it may have been paid.
        if (!draft.account().profile().suspended() || !leg.certainlyUnsent() || leg.openConflict() != null) {
            return false;
        }
        if (draft.state() == State.FREEZE || draft.state() == State.NEW) {
            // It waits for the asset system, and saving it takes the row that rejects it.
            return true;
        }
        draft.fail(Reason.of(Reason.Code.ACCOUNT_SUSPENDED));
        return draft.fire(Trigger.STOPPED, Draft.Cause.SYSTEM);
    }

    /** One that is being paid by hand cannot be stopped from here, so whoever is paying it is told. */
    static void keepFlag(Draft draft) {
        if (!needsFlag(draft)) {
            Flags.lower(draft, Attention.ACCOUNT_SUSPENDED, "The account has been reactivated.");
        } else if (!Flags.has(draft, Attention.ACCOUNT_SUSPENDED)) {
            Flags.raise(draft, Attention.ACCOUNT_SUSPENDED, Trouble.SUSPENDED_WHILE_PAYING.with());
            String owner = WithdrawalProgress.of(draft).owner;
            Case found = draft.decision().get(draft.caseId(CaseKind.ACCOUNT_SUSPENDED));
            if (owner != null && !owner.equals(Actor.SYSTEM.name())) {
                Cases.save(
                        draft.decision(),
                        found.ownedBy(owner),
                        "claimed",
                        Actor.SYSTEM,
                        "It goes to " + owner + ", who is paying it.");
            }
        }
    }

    private static boolean needsFlag(Draft draft) {
        boolean undecided =
                !draft.state().end() && draft.state() != State.WAITING_TRADE && draft.state() != State.RETURN;
        return undecided
                && Checks.mayHaveBeenPaid(draft)
                && draft.account().profile().suspended();
    }
}
