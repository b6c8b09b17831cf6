package io.sluice.rules.procedure.bank;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.SealedNumber;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.procedure.ActionRequest;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Dispute;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.Trigger;
import io.sluice.rules.procedure.bank.BankCall.Kind;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Takes what a bank says about a Procedure, in whatever order and however often it says it. */
public final class BankAnswers {

    private static final int LONGEST_BACKOFF_DOUBLINGS = 5;

    private final Draft draft;
    private final BankLeg leg;
    private final BankRole role;

    public BankAnswers(Draft draft) {
        this.draft = draft;
        this.leg = draft.progress().bank;
        this.role = requireNonNull(draft.lifecycle().bankRole());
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
        String mismatch = mismatch(answer, named, number);
        if (mismatch == null) {
            report(answer);
            return;
        }
        keep("report", answer);
        heard(answer.result());
        distrust(answer.result(), mismatch);
    }

    /** The bank repeats a customer's request, which must still be the one that Sluice holds. */
    public void askedAgain(BankAnswer request, Account.@Nullable Identity named, SealedNumber payee) {
        asked(request);
        String mismatch = mismatch(request, named, payee);
        if (mismatch != null) {
            Dispute.raise(draft, "The bank has asked again under this reference, " + mismatch + ".", false);
        }
    }

    /** The bank passes on a customer's request, which says nothing of any payment. */
    public void asked(BankAnswer request) {
        keep("request", request);
    }

    /** The lease ran out with no answer recorded, so nobody knows what the bank saw. */
    public void abandon() {
        if (leg.open != null) {
            answer(leg.open, leg.calls, BankAnswer.of(BankResult.UNKNOWN, "No answer was recorded in time."));
        }
    }

    static void outcomeUnknown(Draft draft) {
        Flags.raise(
                draft,
                Attention.OUTCOME_UNKNOWN,
                "The bank has not said what became of %s. The money stays put, and polling goes on."
                        .formatted(draft.voucher().bankRef()));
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
            neverSeen();
        }
        if (leg.finalWord != null || !role.sending(draft)) {
            return;
        }
        // Never a reason to give the money back: the first request may still be on its way.
        if (result == BankResult.NO_SUCH_TRANSFER && draft.channel().deduplicates() && !leg.accepted && !leg.stopped) {
            leg.resend = true;
            leg.nextCallAt = draft.paused() ? leg.nextCallAt : null;
        }
        boolean timeIsUp = !draft.now().isBefore(BankCalls.pollsEnd(draft, role, requireNonNull(leg.doubtSince)));
        if (timeIsUp || leg.polls >= BankCalls.polling(draft, role).polls()) {
            outcomeUnknown(draft);
        }
    }

    /** A bank that lost the request never gives a final word, so this is all that will ever show a wrong guess. */
    private void neverSeen() {
        BankRole.Verdict verdict = role.judge(draft, BankResult.REFUSED);
        if (verdict != BankRole.Verdict.AGREES && !Flags.has(draft, Attention.BANK_CONTRADICTION)) {
            Dispute.raise(draft, Dispute.NEVER_SEEN, verdict == BankRole.Verdict.CUSTOMER_GAINS);
        }
    }

    private void applyUnsolicited(BankAnswer answer) {
        BankResult result = answer.result();
        if (result.finalWord()) {
            conclude(result, answer);
        } else if (result != BankResult.UNKNOWN && result != BankResult.NOT_SENT) {
            heard(result);
            // A pushed "processing" about a reported deposit, or one that trails the final word, is no news.
            if (result == BankResult.ACCEPTED && leg.finalWord == null && leg.attempts > 0) {
                leg.accepted = true;
                leg.resend = false;
                doubt();
                note(answer);
            }
        }
    }

    private void conclude(BankResult word, BankAnswer answer) {
        heard(word);
        String mismatch = word == BankResult.REFUSED
                ? null
                : role.understands(word) ? mismatch(answer) : "which has no meaning here";
        if (mismatch != null || role.beforeSending(draft)) {
            distrust(word, mismatch);
            return;
        }
        BankResult earlier = leg.finalWord;
        if (earlier == word && leg.retracted) {
            leg.retracted = false;
            Dispute.secondWord(draft, BankResult.REFUSED, word, role.judge(draft, word));
        }
        if (earlier == word || earlier == BankResult.RETURNED) {
            note(answer);
            role.passOn(draft, earlier);
            return;
        }
        // Money that has moved can only come back. Any other second word is the bank contradicting itself.
        boolean moved = earlier == BankResult.PAID || earlier == BankResult.TAKEN_NOT_PAID;
        if (moved && word != BankResult.RETURNED) {
            if (!leg.retracted || word != BankResult.REFUSED) {
                leg.retracted = word == BankResult.REFUSED;
                Dispute.secondWord(draft, requireNonNull(earlier), word, role.judge(draft, word));
            }
            return;
        }
        takeFinalWord(word, answer);
    }

    private void takeFinalWord(BankResult word, BankAnswer answer) {
        boolean late = draft.state().end();
        String denial = Dispute.nothingMoved(draft.progress()) ? draft.progress().disputed : null;
        BankResult earlier = leg.finalWord;
        leg.retracted = false;
        leg.finalWord = word;
        leg.nextCallAt = null;
        if (word == BankResult.TAKEN_NOT_PAID) {
            leg.refundSince = draft.now();
        }
        note(answer);
        draft.fire(Trigger.valueOf(word.name()), Draft.Cause.system(answer.detail()));
        draft.runOn();
        Flags.lower(draft, Attention.OUTCOME_UNKNOWN, "The bank has given its final word.");
        Flags.lower(draft, Attention.NOT_SENT, "The bank has given its final word.");
        role.passOn(draft, word);
        BankRole.Verdict verdict = role.judge(draft, word);
        if (verdict != BankRole.Verdict.AGREES) {
            Dispute.raise(
                    draft,
                    "The bank says %s, and the Procedure is in %s."
                            .formatted(Wire.name(word), draft.state().label()),
                    verdict == BankRole.Verdict.CUSTOMER_GAINS);
        } else if (word == BankResult.RETURNED) {
            Dispute.end(draft, "The bank has given the money back.");
        } else if (word == BankResult.PAID && onlyDisputed(denial)) {
            if (earlier == null) {
                Dispute.end(draft, "The bank has paid it after all.");
            } else {
                Dispute.secondWord(draft, earlier, word, verdict);
            }
        }
        if (late && verdict == BankRole.Verdict.AGREES) {
            role.confirmed(draft);
        }
    }

    /** The word that ends one contradiction can bring another, such as a reference that a second deposit has. */
    private boolean onlyDisputed(@Nullable String denial) {
        return denial != null && denial.equals(draft.progress().disputed) && draft.progress().creditedBy == 0;
    }

    /** A word that cannot be acted on. It changes no balance, and from now on nothing is sent without asking first. */
    private void distrust(BankResult word, @Nullable String mismatch) {
        if (word == BankResult.REFUSED) {
            return;
        }
        if (leg.finalWord == null && role.instructs(draft)) {
            doubt();
        }
        boolean gains = word == BankResult.PAID && role.judge(draft, word) == BankRole.Verdict.CUSTOMER_GAINS;
        Dispute.raise(
                draft,
                "The bank says %s, %s."
                        .formatted(Wire.name(word), mismatch != null ? mismatch : "though Sluice has not sent it"),
                gains);
        if (role.sending(draft)) {
            outcomeUnknown(draft);
        }
    }

    private @Nullable String mismatch(BankAnswer answer) {
        Terms terms = draft.terms();
        if (answer.amount() != null && !answer.amount().equals(terms.amount())) {
            return "for %s instead of %s".formatted(answer.amount(), terms.amount());
        }
        return otherBankAccount(answer.accountMasked());
    }

    /** A Procedure that found no account of ours holds none to compare, whatever has been opened since. */
    private @Nullable String mismatch(BankAnswer answer, Account.@Nullable Identity named, SealedNumber number) {
        String mismatch = mismatch(answer);
        if (mismatch != null || draft.terms().accountId() == null) {
            return mismatch;
        }
        Account.Identity ours = draft.account().profile().identity();
        if (!ours.equals(named)) {
            return "for %s instead of %s".formatted(words(named), words(ours));
        }
        return number.masked().isEmpty() ? null : otherBankAccount(number.masked());
    }

    private @Nullable String otherBankAccount(@Nullable String masked) {
        String ours = draft.terms().bankAccountId() == null
                ? null
                : draft.bankAccount().number().masked();
        return masked == null || ours == null || ours.equals(masked)
                ? null
                : "for the bank account %s instead of %s".formatted(masked, ours);
    }

    private static String words(Account.@Nullable Identity account) {
        return account == null
                ? "an unknown account"
                : "the account %s in %s".formatted(account.tradeAccId(), account.market());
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
