package io.sluice.withdrawal;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAccount;
import io.sluice.bank.BankAccountId;
import io.sluice.bank.ChannelRules;
import io.sluice.decision.Command;
import io.sluice.decision.Created;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import io.sluice.decision.Rejection;
import io.sluice.decision.Role;
import io.sluice.ledger.AccountId;
import io.sluice.money.Money;
import io.sluice.procedure.BizType;
import io.sluice.procedure.Caller;
import io.sluice.procedure.Creation;
import io.sluice.procedure.Draft;
import io.sluice.procedure.Procedure;
import io.sluice.procedure.ProcedureKey;
import io.sluice.procedure.Terms;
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
        caller.actor().mustBe(Role.SERVICE);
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
        Draft draft = creation.start(payee.holderName(), null);
        if (details.approvalRef() != null) {
            draft.foundBy(details.approvalRef());
        }
        return new Created<>(draft.save(), true);
    }

    public static ChannelRules payingChannel(Decision decision, String name) {
        ChannelRules rules = decision.settings().bankOrReject(name);
        if (!rules.pays()) {
            throw Rejection.invalid("channel", rules.name() + " takes deposits only. Name a manual channel");
        }
        return rules;
    }
}
