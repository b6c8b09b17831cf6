package io.sluice.rules.procedure.bank;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.SealedNumber;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.procedure.ActionRequest;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.Trouble;
import io.sluice.rules.procedure.bank.TransferCall.Kind;
import java.time.Instant;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Takes what a bank says about a Procedure, in whatever order and however often it says it. */
public final class BankAnswers {

    private static final int LONGEST_BACKOFF_DOUBLINGS = 5;

    private final Draft draft;
    private final BankLeg leg;
    private final BankRole role;

    public BankAnswers(Draft draft) {
        this.draft = draft;
        this.leg = BankProgress.of(draft).bank;
        this.role = requireNonNull(BankLifecycle.roleOf(draft.terms()));
    }

    /** The answer to a call. If that call is no longer the open one, only what is true whenever it is said counts. */
    void answer(Kind kind, int callNumber, BankAnswer answer) {
        keep(Wire.name(kind), answer);
        if (leg.open == null || callNumber != leg.calls) {
            applyUnsolicited(answer);
            return;
        }
        leg.open = null;
        BankResult result = answer.result();
        if (result == BankResult.NOT_SENT) {
            leg.unsent++;
            backOff(leg.unsent);
            return;
        }
        leg.unsent = 0;
        leg.unsentSince = null;
        if (kind == Kind.SUBMIT) {
            submitted(answer);
        } else if (kind == Kind.DECLINE) {
            applyUnsolicited(answer);
            backOff(++leg.polls);
        } else {
            polled(kind, answer);
        }
        if (!leg.certainlyUnsent()) {
            Flags.lower(draft, Attention.NOT_SENT, "The bank has been reached.");
        }
    }

    /** The bank speaks unasked. */
    public void report(BankAnswer answer) {
        keep("report", answer);
        applyUnsolicited(answer);
    }

    /** The bank speaks of a transfer that the customer started there, and names the accounts at both ends. */
    public void report(BankAnswer answer, Account.@Nullable Identity named, SealedNumber number) {
        keep("report", answer);
        if (otherAmount(answer) || otherAccounts(answer, named, number)) {
            heard(answer.result());
            distrust(answer);
        } else {
            applyUnsolicited(answer);
        }
    }

    /** The bank repeats a customer's request, which must still be the one that Sluice holds. */
    public void askedAgain(BankAnswer request, Account.@Nullable Identity named, SealedNumber payee) {
        asked(request);
        if (!otherAmount(request)) {
            otherAccounts(request, named, payee);
        }
    }

    /** The bank passes on a customer's request, which says nothing of any payment. */
    public void asked(BankAnswer request) {
        keep("request", request);
    }

    /** The lease ran out with no answer recorded, so nobody knows what the bank saw. */
    void abandon() {
        if (leg.open != null) {
            answer(leg.open, leg.calls, BankAnswer.of(BankResult.UNKNOWN, "No answer was recorded in time."));
        }
    }

    static void outcomeUnknown(Draft draft) {
        Flags.raise(
                draft,
                Attention.OUTCOME_UNKNOWN,
                Trouble.OUTCOME_UNKNOWN.with(requireNonNull(draft.voucher().bankRef())));
    }

    private void submitted(BankAnswer answer) {
        boolean first = leg.doubtSince == null;
        BankResult result = answer.result();
        if (first && result == BankResult.TURNED_AWAY) {
            // No other request with this reference can be on its way, so this is as good as the final word.
            conclude(BankResult.REFUSED, answer);
            return;
        }
        if (first
                && result == BankResult.TRY_AGAIN
                && ++leg.busy < draft.settings().timings().busyAttempts()) {
            heard(result);
            backOff(leg.busy);
            return;
        }
        applyUnsolicited(answer);
        if (leg.finalWord == null) {
            doubt();
            // After the first unknown result, ask at once.
            leg.nextCallAt = first && result == BankResult.UNKNOWN ? null : nextPoll();
        }
    }

    private void polled(Kind kind, BankAnswer answer) {
        BankResult result = answer.result();
        leg.polls++;
        leg.nextCallAt = nextPoll();
        if (kind == Kind.REFUND && (result == BankResult.ACCEPTED || result == BankResult.TAKEN_NOT_PAID)) {
            leg.refundAcknowledged = true;
        }
        applyUnsolicited(answer);
        if (result == BankResult.NO_SUCH_TRANSFER && leg.finalWord == null) {
            // A bank that lost the request never gives a final word, so this is all that will ever show a wrong guess.
            leg.neverSeen = !role.sending(draft) && !role.beforeSending(draft);
            leg.stated = null;
        }
        if (leg.finalWord != null || !role.sending(draft)) {
            return;
        }
        // Never a reason to give the money back: the first request may still be on its way.
        if (result == BankResult.NO_SUCH_TRANSFER && draft.channel().deduplicates() && !leg.accepted && !leg.stopped) {
            leg.resend = true;
            leg.nextCallAt = BankLifecycle.paused(draft) ? leg.nextCallAt : null;
        }
        boolean timeIsUp = !draft.now().isBefore(BankCalls.pollsEnd(draft, role, requireNonNull(leg.doubtSince)));
        if (timeIsUp || leg.polls >= BankCalls.polling(draft, role).polls()) {
            outcomeUnknown(draft);
        }
    }

    private void applyUnsolicited(BankAnswer answer) {
        BankResult result = answer.result();
        if (result.finalWord()) {
            conclude(result, answer);
        } else if (result != BankResult.UNKNOWN && result != BankResult.NOT_SENT) {
            heard(result);
            // "Processing" tells nothing about a deposit that we never asked for, or after the final word.
            if (result == BankResult.ACCEPTED && leg.finalWord == null && leg.attempts > 0) {
                leg.accepted = true;
                leg.neverSeen = false;
                leg.resend = false;
                doubt();
                note(answer);
            }
        }
    }

    private void conclude(BankResult word, BankAnswer answer) {
        heard(word);
        if (word != BankResult.REFUSED && unfit(answer)) {
            distrust(answer);
            if (role.sending(draft) && role.understands(word)) {
                // Its reference still names the movement, which a report may have booked already.
                note(answer);
            }
            return;
        }
        leg.stated = null;
        if (role.beforeSending(draft)) {
            return;
        }
        BankResult earlier = leg.finalWord;
        boolean moved = earlier == BankResult.PAID || earlier == BankResult.TAKEN_NOT_PAID;
        if (earlier == BankResult.RETURNED || (earlier == word && leg.laterWord == null)) {
            note(answer);
            role.passOn(draft, earlier);
        } else if (moved && word != BankResult.RETURNED) {
            goBackOnWord(word);
        } else {
            takeFinalWord(word, answer);
        }
    }

    /** Money that has moved can only come back. Any other second word is the bank contradicting itself. */
    private void goBackOnWord(BankResult word) {
        BankResult before = requireNonNull(leg.lastWord());
        if (word != before) {
            leg.laterWord = word == leg.finalWord ? null : word;
            leg.wordAt = draft.now();
            contradicted(before, word);
        }
    }

    private void takeFinalWord(BankResult word, BankAnswer answer) {
        BankResult earlier = leg.finalWord;
        if (word != BankResult.PAID || draft.state().end()) {
            leg.wordAt = draft.now();
        }
        leg.laterWord = null;
        leg.neverSeen = false;
        leg.finalWord = word;
        leg.nextCallAt = null;
        if (word == BankResult.TAKEN_NOT_PAID) {
            leg.refundSince = draft.now();
        }
        if (word == BankResult.RETURNED) {
            leg.closeConflict();
        } else {
            contradicted(earlier, word);
        }
        note(answer);
        draft.fire(Trigger.valueOf(word.name()), Draft.Cause.system(answer.detail()));
        draft.runOn();
        Flags.lower(draft, Attention.OUTCOME_UNKNOWN, "The bank has given its final word.");
        Flags.lower(draft, Attention.NOT_SENT, "The bank has given its final word.");
        role.passOn(draft, word);
    }

    /** A statement shows a debit whether or not it reached the payee, so doubt about that is a conflict of its own. */
    private void contradicted(@Nullable BankResult earlier, BankResult word) {
        if (word == BankResult.TAKEN_NOT_PAID
                && (draft.state() == State.TRANSFER_DONE || draft.state() == State.WAITING_TRADE)) {
            Conflict.NEVER_ARRIVED.raise(draft);
        } else if (earlier != null) {
            Conflict.SECOND_WORD.raise(draft, Wire.name(earlier), Wire.name(word));
        }
    }

    /** A word that cannot be acted on. It changes no balance, and from now on nothing is sent without asking first. */
    private void distrust(BankAnswer answer) {
        BankResult word = answer.result();
        if (leg.finalWord == null && role.instructs(draft)) {
            doubt();
        }
        var stated = new BankLeg.Stated(
                word, Objects.requireNonNullElse(answer.amount(), draft.terms().amount()));
        if (role.understands(word) && leg.finalWord != BankResult.RETURNED && !stated.equals(leg.stated)) {
            leg.stated = stated;
            leg.wordAt = draft.now();
        }
        if (role.sending(draft)) {
            outcomeUnknown(draft);
        }
    }

    /** Like the three checks below, it raises the conflict that it finds. */
    private boolean unfit(BankAnswer answer) {
        if (!role.understands(answer.result())) {
            return conflict(Conflict.MEANINGLESS_WORD, answer, "", "");
        }
        return otherAmount(answer)
                || otherBankAccount(answer, answer.accountMasked())
                || (role.beforeSending(draft) && conflict(Conflict.NOT_SENT_BY_US, answer, "", ""));
    }

    private boolean otherAmount(BankAnswer answer) {
        Money ours = draft.terms().amount();
        return answer.amount() != null
                && !answer.amount().equals(ours)
                && conflict(Conflict.OTHER_AMOUNT, answer, answer.amount(), ours);
    }

    /** A Procedure that found no account of ours holds none to compare, whatever has been opened since. */
    private boolean otherAccounts(BankAnswer answer, Account.@Nullable Identity named, SealedNumber number) {
        if (draft.terms().accountId() == null) {
            return false;
        }
        Account.Identity ours = draft.account().profile().identity();
        return ours.equals(named)
                ? !number.masked().isEmpty() && otherBankAccount(answer, number.masked())
                : conflict(Conflict.OTHER_ACCOUNT, answer, shown(named), shown(ours));
    }

    private boolean otherBankAccount(BankAnswer answer, @Nullable String masked) {
        String ours = draft.terms().bankAccountId() == null
                ? null
                : draft.bankAccount().number().masked();
        return masked != null
                && ours != null
                && !ours.equals(masked)
                && conflict(Conflict.OTHER_BANK_ACCOUNT, answer, masked, ours);
    }

    private boolean conflict(Conflict kind, BankAnswer answer, Object theirs, Object ours) {
        kind.raise(draft, Wire.name(answer.result()), theirs, ours);
        return true;
    }

    private static String shown(Account.@Nullable Identity account) {
        return account == null ? "?" : account.tradeAccId() + " (" + account.market() + ")";
    }

    private void heard(BankResult result) {
        if (leg.lastAnswer != result) {
            leg.lastAnswer = result;
            ActionRequest.withdraw(draft, "The bank has said something new since this was requested.");
        }
    }

    private void note(BankAnswer answer) {
        if (answer.requestId() != null) {
            leg.requestId = answer.requestId();
        }
        if (answer.transferRef() != null) {
            role.learn(draft, answer.transferRef());
        }
    }

    private void doubt() {
        if (leg.doubtSince == null) {
            leg.doubtSince = draft.now();
        }
    }

    private Instant nextPoll() {
        return draft.now().plus(BankCalls.pollGap(draft, role));
    }

    /** One second, doubling up to 32. The id spreads out Procedures that failed together. */
    private void backOff(int failures) {
        long millis = 1000L << Math.min(failures - 1, LONGEST_BACKOFF_DOUBLINGS);
        leg.nextCallAt = draft.now().plusMillis(millis - millis * (draft.id().value() % 16) / 64);
    }

    private void keep(String kind, BankAnswer answer) {
        String received = answer.received() != null ? answer.received() : answer.detail();
        draft.decision()
                .add(new BankMessage(
                        draft.id().value(),
                        draft.revision(),
                        draft.now(),
                        kind,
                        answer.result(),
                        answer.sent(),
                        received));
    }
}
