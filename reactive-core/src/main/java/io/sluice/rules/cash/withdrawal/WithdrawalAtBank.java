package io.sluice.rules.cash.withdrawal;

import io.sluice.bank.ChannelRules;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.bank.BankRole;
import io.sluice.rules.restore.LostPayments;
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
        return draft.state() == State.FREEZE || draft.state() == State.DEDUCT_DONE || Funds.frozen(draft);
    }

    @Override
    public ChannelRules.@Nullable Polling polling(ChannelRules channel) {
        return channel.withdrawals();
    }

    @Override
    public @Nullable Reason lastCheck(Draft draft) {
        return Checks.last(draft);
    }

    /** Its review has seen most. This is for a statement that comes while it waits for the bank. */
    @Override
    public boolean mayRepeatLost(Draft draft) {
        return LostPayments.awaitsCheck(draft);
    }
}
