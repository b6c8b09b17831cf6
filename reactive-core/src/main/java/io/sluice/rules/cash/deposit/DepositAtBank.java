package io.sluice.rules.cash.deposit;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Dispute;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankAnswers;
import io.sluice.rules.procedure.bank.BankRole;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A deposit's part in dealing with its bank. */
enum DepositAtBank implements BankRole {
    ROLE;

    @Override
    public boolean sending(Draft draft) {
        return draft.state() == State.WAITING
                && !draft.progress().arrived
                && draft.progress().bank.finalWord() == null;
    }

    @Override
    public boolean beforeSending(Draft draft) {
        return false;
    }

    @Override
    public ChannelRules.@Nullable Polling polling(ChannelRules channel) {
        return channel.pulls();
    }

    /** Money may arrive in a suspended account, and a blacklist hit is reviewed when it does. */
    @Override
    public @Nullable Reason lastCheck(Draft draft) {
        if (draft.bankAccount().altered()) {
            return Reason.of(Reason.Code.BANK_ACCOUNT_ALTERED);
        }
        return draft.bankAccount().mandate() == Mandate.OPEN ? null : Reason.of(Reason.Code.MANDATE_CLOSED);
    }

    /** The bank's reference is also what a report of the same money would carry, so only one deposit may have it. */
    @Override
    public void learn(Draft draft, String transferRef) {
        String channel = requireNonNull(draft.terms().channel());
        var key = ProcedureKey.deposit(channel, transferRef);
        var booked = LineKeys.carried(channel, transferRef, draft.terms().amount());
        draft.decision().need(List.of(key, booked));
        ProcedureId holder = draft.decision().find(draft.decision().find(key) != null ? key : booked);
        long creditedBy = draft.progress().creditedBy;
        if (holder == null) {
            // An operator may have typed one reference and the bank given another. A report can carry either.
            draft.decision().put(key, draft.id());
            draft.knownAs(key);
            if (creditedBy != 0) {
                draft.progress().creditedBy = 0;
                Dispute.raise(draft, "This is not the money of Procedure " + creditedBy + " after all.", false);
            }
        } else if (!holder.equals(draft.id()) && holder.value() != creditedBy) {
            draft.progress().creditedBy = holder.value();
            if (draft.progress().arrived || !sameMoney(draft, draft.decision().get(holder))) {
                String text = "Procedure " + holder + " already has the bank's reference " + transferRef + ".";
                Dispute.raise(draft, text, false);
            }
        }
    }

    /** The bank speaks of a pull by our reference, also when a report of it is what credited the customer. */
    @Override
    public void passOn(Draft draft, BankResult word) {
        if (draft.progress().creditedBy == 0 || word == BankResult.PAID) {
            return;
        }
        Procedure report = draft.decision().get(new ProcedureId(draft.progress().creditedBy));
        if (!Deposit.pulled(report.terms()) && sameMoney(draft, report)) {
            Draft other = Draft.of(draft.decision(), report);
            String detail =
                    "The bank says %s of Procedure %s, which is the same money.".formatted(Wire.name(word), draft.id());
            new BankAnswers(other).report(BankAnswer.of(word, detail));
            other.save();
        }
    }

    private static boolean sameMoney(Draft draft, Procedure other) {
        return Objects.equals(other.terms().accountId(), draft.terms().accountId())
                && other.terms().amount().equals(draft.terms().amount());
    }

    @Override
    public Verdict judge(Draft draft, BankResult word) {
        boolean neverCame = word == BankResult.REFUSED || word == BankResult.TAKEN_NOT_PAID;
        Progress progress = draft.progress();
        if (progress.held == Progress.Held.SUSPENSE && draft.state().end()) {
            if (word == BankResult.PAID) {
                return progress.writtenOff > 0 ? Verdict.CONTRADICTS : Verdict.AGREES;
            }
            // People have been told that it never came, or have found that out.
            if (Dispute.neverSeen(progress) || progress.allWrittenOff(draft.terms())) {
                return Verdict.AGREES;
            }
        }
        if (!neverCame || !draft.progress().arrived) {
            return Verdict.AGREES;
        }
        return draft.state() == State.DEPOSIT_OK || draft.state() == State.MANUAL_CONFIRM
                ? Verdict.CUSTOMER_GAINS
                : Verdict.CONTRADICTS;
    }
}
