package io.sluice.rules.procedure.bank;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.procedure.ActionRequest;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.Trouble;
import io.sluice.rules.procedure.bank.TransferCall.Kind;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides when to call the bank about a Procedure, and with what. A call is written down in the same commit that
 * allows it, so a call with no recorded answer can always be found. {@link BankAnswers} takes the answers.
 */
final class BankCalls {
    private final Draft draft;
    private final BankLeg leg;
    private final @Nullable BankRole role;
    private @Nullable Kind started;

    BankCalls(Draft draft) {
        this.draft = draft;
        this.leg = BankProgress.of(draft).bank;
        BankRole own = BankLifecycle.roleOf(draft.terms());
        boolean calls = own != null && (own.instructs(draft) || draft.voucher().askedAtBank());
        this.role = calls && draft.channel().automatic() ? own : null;
    }

    /** Rejects a certainly unsent transfer that fails the last check, and returns whether it did. */
    static boolean stops(Draft draft, BankRole role, Draft.Cause cause) {

        Reason against = role.lastCheck(draft);
        if (against == null) {
            return false;
        }
        if (!BankProgress.of(draft).bank.certainlyUnsent()) {
            throw Rejection.illegal(against.text() + " The bank may have this transfer, so it cannot be rejected.");
        }
        draft.fail(against);
        return draft.fire(Trigger.STOPPED, cause);
    }

    /** The last check before an attempt. A transfer that the bank may already have is only polled from then on. */
    void stopIfLastCheckFails() {
        if (role == null || nextCall() != Kind.SUBMIT || !due()) {
            return;
        }
        if (leg.certainlyUnsent()) {
            stops(draft, role, Draft.Cause.SYSTEM);
        } else if (role.lastCheck(draft) != null) {
            leg.resend = false;
            leg.stopped = true;
            leg.nextCallAt = draft.now().plus(pollGap(draft, role));
        }
    }

    /** A person lets it go by resolving its case, after which the same conflict is not raised again. */
    void holdIfItMayRepeat() {
        if (role == null) {
            return;
        }
        if (leg.heldAsRepeat() && !role.sending(draft)) {
            leg.conflict = null;
        } else if (nextCall() == Kind.SUBMIT && role.mayRepeatLost(draft)) {
            Conflict.MAY_REPEAT_LOST.raise(draft);
        }
    }

    /** Starts the call that is due, if there is a permit for it. Returns when time alone will next matter. */
    @Nullable
    Instant advance(boolean waited) {
        if (role == null) {
            return null;
        }
        Kind next = nextCall();
        boolean permitted = next != null
                && due()
                && draft.decision().takePermit(draft.channel().name(), waited || leg.calls > 0);
        if (permitted) {
            start(requireNonNull(next));
        }
        if (leg.open != null || !role.sending(draft)) {
            return null;
        }
        return leg.doubtSince != null ? watchPolls(role, leg.doubtSince) : watchUnsent(next);
    }

    void schedule(Procedure saved, @Nullable Instant wakeAt, boolean followsSettings) {
        if (started != null) {
            BankAccount payee = saved.terms().bankAccountId() == null ? null : draft.bankAccount();
            draft.decision().add(new TransferCall(started, leg.calls, saved, payee));
        }

        boolean calling = leg.open != null;
        // The oldest Procedure's call goes first, so a lost answer is asked about before more is sent.
        Instant callAt = nextCall() == null
                ? null
                : Objects.requireNonNullElse(leg.nextCallAt, saved.voucher().createdAt());
        // If the answer is never recorded, the job is due as soon as its lease runs out.
        draft.schedule(calling ? draft.now() : wakeAt, callAt, calling, !calling && followsSettings);
    }

    private @Nullable Kind nextCall() {
        if (role == null || leg.open != null || givenUp()) {
            return null;
        }
        if (leg.finalWord == BankResult.TAKEN_NOT_PAID) {
            return leg.refundAcknowledged ? Kind.QUERY : Kind.REFUND;
        }
        if (leg.finalWord != null) {
            return null;
        }
        boolean maySend = role.sending(draft) && !BankLifecycle.paused(draft) && !leg.shownPaid && !leg.heldAsRepeat();

        if (leg.doubtSince == null) {
            return maySend
                    ? Kind.SUBMIT
                    : draft.voucher().askedAtBank() && draft.state().end() ? Kind.DECLINE : null;
        }
        return leg.resend && maySend ? Kind.SUBMIT : Kind.QUERY;
    }

    /** Asking outlasts what people decide, since the bank may yet pay or refund, but it does not go on for ever. */
    private boolean givenUp() {
        Instant since = leg.refundSince != null && leg.refundSince.isAfter(draft.stateSince())
                ? leg.refundSince
                : draft.stateSince();
        return draft.state().end()
                && draft.now().isAfter(since.plus(draft.settings().timings().pollAfterEnd()));
    }

    private boolean due() {
        return leg.nextCallAt == null || !leg.nextCallAt.isAfter(draft.now());
    }

    private void start(Kind kind) {
        started = kind;
        leg.open = kind;
        leg.calls++;
        leg.nextCallAt = null;
        if (kind == Kind.SUBMIT) {
            leg.attempts++;
            leg.resend = false;
            ActionRequest.withdraw(draft, "The transfer has been sent again since this was requested.");
        }
    }

    private @Nullable Instant watchPolls(BankRole bankRole, Instant doubtSince) {
        if (Flags.has(draft, Attention.OUTCOME_UNKNOWN)) {
            return null;
        }
        Instant deadline = pollsEnd(draft, bankRole, doubtSince);
        if (draft.now().isBefore(deadline)) {
            return deadline;
        }
        BankAnswers.outcomeUnknown(draft);
        return null;
    }

    private @Nullable Instant watchUnsent(@Nullable Kind next) {
        if (next == null || Flags.has(draft, Attention.NOT_SENT)) {
            return null;
        }
        if (leg.unsentSince == null) {
            leg.unsentSince = draft.now();
        }
        Instant deadline = leg.unsentSince.plus(draft.settings().timings().unsentCase());
        return Flags.raiseAt(
                draft, deadline, Attention.NOT_SENT, Trouble.BANK_OUT_OF_REACH.with(Times.format(leg.unsentSince)));
    }

    static ChannelRules.Polling polling(Draft draft, BankRole role) {
        ChannelRules.Polling polling = role.polling(draft.channel());
        if (polling == null) {
            throw Rejection.unavailable(
                    "The channel " + draft.channel().name() + " is no longer configured for this kind of transfer.");
        }
        return polling;
    }

    static Instant pollsEnd(Draft draft, BankRole role, Instant since) {
        ChannelRules.Polling polling = polling(draft, role);
        return since.plus(polling.interval().multipliedBy(polling.polls()));
    }

    /** The channel's own pace while its polls last. After that the gap grows with the wait, up to a limit. */
    static Duration pollGap(Draft draft, BankRole role) {
        BankLeg leg = BankProgress.of(draft).bank;
        Instant since = leg.refundSince != null ? leg.refundSince : leg.doubtSince;
        Duration interval = polling(draft, role).interval();
        if (since == null || draft.now().isBefore(pollsEnd(draft, role, since))) {
            return interval;
        }
        return draft.settings().timings().nextLook(Duration.between(since, draft.now()), interval);
    }
}
