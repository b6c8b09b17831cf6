package io.sluice.rules.procedure.bank;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.settings.LostTime;
import java.util.List;
import java.util.Objects;

/**
 * The database has been restored from an older backup, and this Procedure was open in it. Whatever it says, its
 * transfer may have been made since. So an automatic channel's bank is asked before anything is sent, and a payment by
 * hand waits until a person has looked.
 */
public record DoubtAfterRestore(ProcedureId id) implements Command.Internal<Boolean> {

    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    /** Returns whether it is now in doubt. */
    @Override
    public Boolean decide(Decision decision) {
        Draft draft = Draft.of(decision, decision.get(id));
        BankRole role = BankLifecycle.roleOf(draft.terms());
        if (draft.state().end() || draft.terms().channel() == null) {
            return false;
        }
        boolean stillToSend = role != null && (role.sending(draft) || role.beforeSending(draft));
        boolean toPay =
                draft.terms().bizType().paidOnApproval() || draft.state() == State.TRANSFER_MANUAL || stillToSend;
        if (!toPay) {
            return false;
        }
        if (stillToSend && draft.channel().automatic()) {
            askFirst(draft, requireNonNull(role));
        } else {
            // Having been checked after an earlier restore says nothing about this one.
            BankProgress.of(draft).bank.conflict = null;
            Conflict.RESTORED.raise(draft);
        }
        draft.save();
        return true;
    }

    /** While it may have been paid, nobody may pay it by hand, and no one person may give its money back. */
    static void mustBeChecked(Draft draft, Trigger trigger) {
        BankRole role = BankLifecycle.roleOf(draft.terms());
        boolean givesBack = trigger == Trigger.CANCEL || trigger == Trigger.REJECT || trigger == Trigger.DECLINED;
        boolean pays = trigger == Trigger.START_TRANSFER || (trigger == Trigger.APPROVED && role == null);
        BankLeg leg = BankProgress.of(draft).bank;
        Conflict.Raised conflict = leg.openConflict();
        if ((givesBack || pays) && conflict != null && conflict.kind() == Conflict.RESTORED) {
            throw Rejection.illegal(conflict.message().text());
        }
        // An adjustment is approved too, and pays nobody.
        if (pays && (role != null || draft.terms().bizType().paidOnApproval())) {
            LostTime.mustBeClosed(draft.settings(), requireNonNull(draft.terms().channel()));
        }
        boolean denied = leg.lastAnswer == BankResult.NO_SUCH_TRANSFER || leg.lastAnswer == BankResult.REFUSED;
        if (givesBack && role != null && role.beforeSending(draft) && leg.doubtSince != null && !denied) {
            throw Rejection.illegal(
                    "The bank may have this transfer. Its money stays put until the bank says that it has not.");
        }
    }

    private static void askFirst(Draft draft, BankRole role) {
        new BankAnswers(draft).abandon();
        BankLeg leg = BankProgress.of(draft).bank;
        leg.doubtSince = Objects.requireNonNullElse(leg.doubtSince, draft.now());
        leg.attempts = Math.max(leg.attempts, 1);
        leg.resend = false;
        leg.nextCallAt = null;
        BankProgress.of(draft).released = false;
        draft.note(Draft.Cause.system(
                "The database was restored from an older backup, and this may have been sent since."));
        if (role.sending(draft)) {
            BankAnswers.outcomeUnknown(draft);
        }
    }
}
