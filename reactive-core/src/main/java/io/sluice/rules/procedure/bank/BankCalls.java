package io.sluice.rules.procedure.bank;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Job;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.procedure.ActionRequest;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.bank.BankCall.Kind;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides when to call the bank about a Procedure, and with what. A call is written down in the same commit that
 * allows it, so a call with no recorded answer can always be found. {@link BankAnswers} takes the answers.
 */
public final class BankCalls {
    private final Draft draft;
    private final BankLeg leg;
    private final @Nullable BankRole role;
    private @Nullable Kind started;

    public BankCalls(Draft draft) {
        this.draft = draft;
        this.leg = draft.progress().bank;
        BankRole own = draft.lifecycle().bankRole();
        boolean calls = own != null && (own.instructs(draft) || draft.voucher().askedAtBank());
        this.role = calls && draft.channel().automatic() ? own : null;
    }

    /** Rejects a certainly unsent transfer that fails the last check, and returns whether it did. */
    public static boolean stops(Draft draft, BankRole role, Draft.Cause cause) {
        DoubtAfterRestore.mustBeChecked(draft, Trigger.START_TRANSFER);
        Reason against = role.lastCheck(draft);
        if (against == null) {
            return false;
        }
        if (!draft.progress().bank.certainlyUnsent()) {
            throw Rejection.illegal(against.text() + " The bank may have this transfer, so it cannot be rejected.");
        }
        draft.fail(against);
        return draft.fire(Trigger.STOPPED, cause);
    }

    /** The last check before an attempt. A transfer that the bank may already have is only polled from then on. */
    public void stopIfLastCheckFails() {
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

    /** Starts the call that is due, if there is a permit for it. Returns when time alone will next matter. */
    @Nullable
    public Instant advance(boolean waited) {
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

    public void schedule(Procedure saved, @Nullable Instant wakeAt) {
        if (started != null) {
            BankAccount payee = saved.terms().bankAccountId() == null ? null : draft.bankAccount();
            draft.decision().add(new BankCall.ForTransfer(started, leg.calls, saved, payee));
        }
        var subject = new Job.Subject(Job.Kind.PROCEDURE, saved.id().toString());
        AccountId account = saved.terms().accountId();
        boolean calling = leg.open != null;
        // Of the calls that are due, the oldest Procedure's goes first: a lost answer is asked about before more is
        // sent.
        Instant callAt = nextCall() == null
                ? null
                : Objects.requireNonNullElse(leg.nextCallAt, saved.voucher().createdAt());
        draft.decision()
                .put(
                        subject,
                        new Job(
                                subject,
                                saved.revision(),
                                account == null ? 0 : account.value(),
                                // If the answer is never recorded, the job is due as soon as its lease runs out.
                                calling ? draft.now() : wakeAt,
                                saved.terms().channel(),
                                callAt,
                                calling,
                                !calling && draft.lifecycle().followsSettings(draft)));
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
        boolean maySend = role.sending(draft) && !draft.paused();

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
                draft, deadline, Attention.NOT_SENT, "The bank has been out of reach since " + leg.unsentSince + ".");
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
        BankLeg leg = draft.progress().bank;
        Instant since = leg.refundSince != null ? leg.refundSince : leg.doubtSince;
        Duration interval = polling(draft, role).interval();
        if (since == null || draft.now().isBefore(pollsEnd(draft, role, since))) {
            return interval;
        }
        return draft.settings().timings().nextLook(Duration.between(since, draft.now()), interval);
    }
}
