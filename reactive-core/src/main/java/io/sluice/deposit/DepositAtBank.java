package io.sluice.deposit;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.procedure.Attention;
import io.sluice.procedure.BankRole;
import io.sluice.procedure.Draft;
import io.sluice.procedure.Flags;
import io.sluice.procedure.ProcedureId;
import io.sluice.procedure.ProcedureKey;
import io.sluice.procedure.Reason;
import io.sluice.procedure.State;
import io.sluice.procedure.Terms;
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
        return draft.bankAccount().mandate() == Mandate.OPEN ? null : Reason.of(Reason.Code.MANDATE_CLOSED);
    }

    /** The bank's reference is also what a report of the same money would carry, so only one deposit may have it. */
    @Override
    public void learn(Draft draft, String transferRef) {
        var key = ProcedureKey.deposit(requireNonNull(draft.terms().channel()), transferRef);
        ProcedureId holder = draft.decision().find(key);
        if (holder == null) {
            draft.knownAs(key);
        } else if (!holder.equals(draft.id())) {
            String text = "Procedure " + holder + " already has the bank's reference " + transferRef + ".";
            Terms other = draft.decision().get(holder).terms();
            boolean sameMoney = Objects.equals(other.accountId(), draft.terms().accountId())
                    && other.amount().equals(draft.terms().amount());
            if (!draft.progress().arrived) {
                draft.fail(new Reason(Reason.Code.ALREADY_CREDITED, text));
            }
            if (draft.progress().arrived || !sameMoney) {
                Flags.raise(draft, Attention.BANK_CONTRADICTION, text);
            }
        }
    }

    @Override
    public Verdict judge(Draft draft, BankResult word) {
        boolean neverCame = word == BankResult.REFUSED || word == BankResult.TAKEN_NOT_PAID;
        if (!neverCame || !draft.progress().arrived) {
            return Verdict.AGREES;
        }
        return draft.state() == State.DEPOSIT_OK || draft.state() == State.MANUAL_CONFIRM
                ? Verdict.CUSTOMER_GAINS
                : Verdict.CONTRADICTS;
    }
}
