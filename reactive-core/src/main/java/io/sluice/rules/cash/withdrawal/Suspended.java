package io.sluice.rules.cash.withdrawal;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.cases.FinanceTrouble;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.Trouble;
import java.util.List;

/** What a suspension, or the retirement of its bank account, does to a withdrawal. */
final class Suspended {
    /** The two things that stop a withdrawal at once. */
    private enum Stop {
        SUSPENSION(Attention.ACCOUNT_SUSPENDED, CaseKind.ACCOUNT_SUSPENDED, Reason.Code.ACCOUNT_SUSPENDED),
        RETIREMENT(Attention.PAYEE_RETIRED, CaseKind.PAYEE_RETIRED, Reason.Code.BANK_ACCOUNT_RETIRED);

        private static final List<Stop> ALL = List.of(values());

        final Attention flag;
        final CaseKind kind;
        final Reason.Code reason;

        Stop(Attention flag, CaseKind kind, Reason.Code reason) {
            this.flag = flag;
            this.kind = kind;
            this.reason = reason;
        }

        boolean holds(Draft draft) {
            return this == SUSPENSION
                    ? draft.account().profile().suspended()
                    : !Checks.unmatched(draft) && draft.bankAccount().retired();
        }

        Message warning() {
            return this == SUSPENSION
                    ? Trouble.SUSPENDED_WHILE_PAYING.with()
                    : FinanceTrouble.RETIRED_WHILE_PAYING.with();
        }

        String lifted() {
            return this == SUSPENSION ? "The account has been reactivated." : "The bank account has been reinstated.";
        }
    }

    private Suspended() {}

    /** Rejects it if it is certainly unsent. Returns whether it must be saved, which keeps its flag. */
    static boolean follow(Draft draft) {
        if (Checks.mayHaveBeenPaid(draft)) {
            return Stop.ALL.stream().anyMatch(stop -> needsFlag(draft, stop) != Flags.has(draft, stop.flag));
        }

        Stop stop =
                Stop.ALL.stream().filter(one -> one.holds(draft)).findFirst().orElse(null);

        if (stop == null || !Checks.certainlyUnpaid(draft)) {
            return false;
        }
        if (draft.state() == State.FREEZE || draft.state() == State.NEW) {
            // It waits for the asset system, and saving it takes the row that rejects it.
            return true;
        }
        draft.fail(Reason.of(stop.reason));
        return draft.fire(Trigger.STOPPED, Draft.Cause.SYSTEM);
    }

    /** One that is being paid by hand cannot be stopped from here, so whoever is paying it is told. */
    static void keepFlag(Draft draft) {
        for (Stop stop : Stop.ALL) {
            if (!needsFlag(draft, stop)) {
                Flags.lower(draft, stop.flag, stop.lifted());
            } else if (!Flags.has(draft, stop.flag)) {
                warnOwner(draft, stop);
            }
        }
    }

    private static void warnOwner(Draft draft, Stop stop) {
        Flags.raise(draft, stop.flag, stop.warning());
        String owner = WithdrawalProgress.of(draft).owner;
        Case found = draft.decision().get(draft.caseId(stop.kind));
        if (owner != null && !owner.equals(Actor.SYSTEM.name())) {
            Cases.save(
                    draft.decision(),
                    found.ownedBy(owner),
                    "claimed",
                    Actor.SYSTEM,
                    "It goes to " + owner + ", who is paying it.");
        }
    }

    private static boolean needsFlag(Draft draft, Stop stop) {
        boolean undecided =
                !draft.state().end() && draft.state() != State.WAITING_TRADE && draft.state() != State.RETURN;
        return undecided && Checks.mayHaveBeenPaid(draft) && stop.holds(draft);
    }
}
