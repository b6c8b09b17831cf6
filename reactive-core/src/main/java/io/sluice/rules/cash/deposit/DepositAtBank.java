package io.sluice.rules.cash.deposit;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.bank.Mandate;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankAnswers;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.procedure.bank.BankRole;
import io.sluice.rules.procedure.bank.Conflict;
import io.sluice.rules.restore.LostPayments;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A deposit's part in dealing with its bank. */
enum DepositAtBank implements BankRole {
    ROLE;

    @Override
    public boolean sending(Draft draft) {
        return draft.state() == State.WAITING
                && !DepositProgress.of(draft).arrived
                && BankProgress.of(draft).bank.finalWord() == null;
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
        draft.decision()
                .need(Stream.concat(
                                Stream.of(key),
                                LineKeys.carried(
                                        channel, transferRef, draft.terms().amount())
                                        .stream())
                        .toList());
        ProcedureId known = draft.decision().find(key);
        ProcedureId holder = known != null
                ? known
                : LineKeys.bookedUnder(
                        draft.decision(), channel, transferRef, draft.terms().amount());
        long creditedBy = DepositProgress.of(draft).creditedBy;
        if (holder == null) {
            // An operator may have typed one reference and the bank given another. A report can carry either.
            draft.decision().put(key, draft.id());
            draft.knownAs(key);
            if (creditedBy != 0) {
                DepositProgress.of(draft).creditedBy = 0;
                DepositProgress.of(draft).otherMoney = false;
                Conflict.OTHER_MONEY.raise(draft, creditedBy);
            }
        } else if (!holder.equals(draft.id()) && holder.value() != creditedBy) {
            DepositProgress.of(draft).creditedBy = holder.value();
            DepositProgress.of(draft).otherMoney =
                    !sameMoney(draft, draft.decision().get(holder));
            if (DepositProgress.of(draft).arrived || DepositProgress.of(draft).otherMoney) {
                Conflict.SHARED_REFERENCE.raise(draft, holder, transferRef);
            }
        }
    }

    /** The bank speaks of a pull by our reference, also when a report of it is what credited the customer. */
    @Override
    public void passOn(Draft draft, BankResult word) {
        if (DepositProgress.of(draft).creditedBy == 0 || word == BankResult.PAID) {
            return;
        }
        Procedure report = draft.decision().get(new ProcedureId(DepositProgress.of(draft).creditedBy));
        if (report.terms().bizType() == BizType.CASH_DEPOSIT
                && !Deposit.pulled(report.terms())
                && sameMoney(draft, report)) {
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
    public boolean mayRepeatLost(Draft draft) {
        return LostPayments.mayRepeatPull(draft);
    }
}
