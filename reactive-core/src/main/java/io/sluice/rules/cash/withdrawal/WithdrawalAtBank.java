package io.sluice.rules.cash.withdrawal;

import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankRole;
import org.jspecify.annotations.Nullable;

/** A withdrawal's part in dealing with its bank. */
enum WithdrawalAtBank implements BankRole {
    ROLE;

    @Override
    public boolean sending(Draft draft) {
        return draft.state() == State.TRANSFER_AUTO;
    }

    @Override
    public boolean beforeSending(Draft draft) {
        return draft.state() == State.DEDUCT_DONE || Funds.frozen(draft);
    }

    @Override
    public ChannelRules.@Nullable Polling polling(ChannelRules channel) {
        return channel.withdrawals();
    }

    @Override
    public @Nullable Reason lastCheck(Draft draft) {
        return Checks.last(draft);
    }

    @Override
    public Verdict judge(Draft draft, BankResult word) {
        State state = draft.state();
        boolean booksSayPaid = state == State.TRANSFER_DONE || state == State.WAITING_TRADE;
        return switch (word) {
            case PAID -> booksSayPaid ? Verdict.AGREES : state.end() ? Verdict.CUSTOMER_GAINS : Verdict.CONTRADICTS;
            case TAKEN_NOT_PAID -> state == State.RETURN ? Verdict.AGREES : Verdict.CONTRADICTS;
            default -> booksSayPaid ? Verdict.CONTRADICTS : Verdict.AGREES;
        };
    }

    /** People have credited the customer while, by the bank's last word, the money is still gone. */
    static void creditedBeforeRefund(Draft draft) {
        BankResult word = draft.progress().bank.finalWord();
        if (word == BankResult.PAID || word == BankResult.TAKEN_NOT_PAID) {
            Flags.set(
                    draft,
                    Attention.BANK_CONTRADICTION,
                    "The customer has been credited, and the bank has not reported giving the money back.");
        }
    }
}
