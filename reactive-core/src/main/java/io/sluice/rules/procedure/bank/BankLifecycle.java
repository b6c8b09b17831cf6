package io.sluice.rules.procedure.bank;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.procedure.Action;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Lifecycle;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Transition;
import io.sluice.rules.procedure.Trigger;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The rules of a kind of Procedure that a bank, or a provider, may carry out. */
public abstract class BankLifecycle extends Lifecycle {
    protected BankLifecycle(State initial, List<Transition> table) {
        super(initial, table);
    }

    public static boolean paused(Draft draft) {
        return !BankProgress.of(draft).released
                && draft.settings().pausedChannels().contains(draft.channel().name());
    }

    /** Whether people may settle it by hand: the polls have run out, and no new attempt is on its way. */
    public static boolean outcomeUnknown(Draft draft) {
        return Flags.has(draft, Attention.OUTCOME_UNKNOWN)
                && !BankProgress.of(draft).bank.submitting();
    }

    /** Null if Sluice never calls a bank about this kind of Procedure. */
    static @Nullable BankRole roleOf(Terms terms) {
        return terms.lifecycle() instanceof BankLifecycle lifecycle && lifecycle.hearsFromBank(terms)
                ? lifecycle.bankRole()
                : null;
    }

    /** For a kind of which only some Procedures go to a bank. */
    protected boolean hearsFromBank(Terms terms) {
        return true;
    }

    protected @Nullable BankRole bankRole() {
        return null;
    }

    /** Holds the books against the bank's evidence, as the last step before each write. */
    protected abstract void compareWithBank(Draft draft);

    @Override
    protected void mustBeSafe(Draft draft, Trigger trigger) {
        DoubtAfterRestore.mustBeChecked(draft, trigger);
        if (BankProgress.of(draft).bank.shownPaid && saysUnpaid(trigger)) {
            throw Rejection.illegal(
                    "A statement shows that the bank has moved this money, so it cannot be paid again, postponed or failed. Record the payment with transfer_done.");
        }
        Conflict.Raised conflict = BankProgress.of(draft).bank.openConflict();
        // An automatic channel's bank is asked before anything is sent. A person would simply pay.
        if (trigger == Trigger.START_TRANSFER
                && conflict != null
                && conflict.kind() == Conflict.NOT_SENT_BY_US
                && !draft.channel().automatic()) {
            throw Rejection.illegal(conflict.message().text()
                    + " It may have been paid, so it waits for its statement, or for a supervisor to close its case.");
        }
    }

    private static boolean saysUnpaid(Trigger trigger) {
        return switch (trigger) {
            case START_TRANSFER, MOVE_NEXT, REJECT, CANCEL, DECLINED, TRANSFER_FAILED, ROLLBACK -> true;
            default -> false;
        };
    }

    @Override
    protected final boolean perform(Draft draft, Action action, @Nullable String transferRef, Draft.Cause cause) {
        BankRole role = roleOf(draft.terms());
        mustBeSafe(draft, action.trigger());
        if (action == Action.START_TRANSFER && role != null && BankCalls.stops(draft, role, cause)) {
            return true;
        }
        if (transferRef != null && role != null) {
            role.learn(draft, transferRef);
        } else if (transferRef != null) {
            draft.paidUnder(transferRef);
        }
        return draft.fire(action.trigger(), cause);
    }

    @Override
    protected final void woken(Draft draft) {
        if (BankProgress.of(draft).bank.open != null) {
            new BankAnswers(draft).abandon();
        }
    }

    @Override
    protected final Procedure write(Draft draft, boolean waited) {
        var calls = new BankCalls(draft);
        boolean wasShownPaid = BankProgress.of(draft).bank.shownPaid;
        checkAndCompare(draft, calls);
        if (wasShownPaid && !BankProgress.of(draft).bank.shownPaid) {
            // A retraction has freed it to be sent, which the checks have not seen yet.
            checkAndCompare(draft, calls);
        }
        Instant wakeAt = Times.earlier(nextWakeUp(draft), calls.advance(waited));
        Procedure procedure = draft.write();
        calls.schedule(procedure, wakeAt, followsSettings(draft));
        return procedure;
    }

    private void checkAndCompare(Draft draft, BankCalls calls) {
        calls.stopIfLastCheckFails();
        calls.holdIfItMayRepeat();
        compareWithBank(draft);
    }
}
