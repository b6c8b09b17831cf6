package io.sluice.rules.cash.withdrawal;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.ChannelRules;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.settings.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Asks for a withdrawal. One that lacks funds is still created, and ends rejected.
 *
 * @param channel null for the bank account's own
 */
public record Withdraw(
        Caller caller,
        AccountId accountId,
        Money amount,
        long fee,
        BankAccountId bankAccountId,
        @Nullable String channel,
        @Nullable String taskId,
        WithdrawalDetails details)
        implements Command<Created<Procedure>> {

    @Override
    public List<Key<?>> needs() {
        return taskId == null
                ? List.of(accountId, bankAccountId, caller.key())
                : List.of(accountId, bankAccountId, caller.key(), ProcedureKey.task(taskId));
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Procedure> decide(Decision decision) {
        caller.actor().mustHave(Grant.WITHDRAWALS);
        BankAccount named = decision.find(bankAccountId);
        String channelName = channel != null || named == null ? channel : named.channel();
        var creation = new Creation(
                decision,
                caller,
                new Terms(BizType.CASH_WITHDRAW, accountId, amount, fee, channelName, bankAccountId, taskId, details));
        if (taskId != null) {
            creation.uniqueBy("task_id", ProcedureKey.task(taskId));
        }
        Created<Procedure> repeat = creation.repeat();
        if (repeat != null) {
            return repeat;
        }
        BankAccount payee = creation.bankAccount();
        ChannelRules rules = payingChannel(decision, requireNonNull(channelName));
        if (rules.automatic()) {
            Creation.mustServe(rules, payee);
        }
        PayeeNeeds.mustBeMet(rules, payee, amount.ccy());
        Draft draft = creation.start(payee.holderName(), null);
        if (details.approvalRef() != null) {
            draft.foundBy(details.approvalRef());
        }
        return new Created<>(draft.save(), true);
    }

    public static ChannelRules payingChannel(Decision decision, String name) {
        ChannelRules rules = Settings.of(decision).bankOrReject(name);
        if (!rules.pays()) {
            throw Rejection.invalid("channel", rules.name() + " takes deposits only. Name a manual channel");
        }
        return rules;
    }
}
