package io.sluice.rules.cash.withdrawal;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.SealedNumber;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.mandates.BankAccountId;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankAnswers;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A customer has asked for a withdrawal at their bank. It takes the ordinary path: our yes is its submission, and if
 * it ends unsent, the bank is told no.
 *
 * @param account what the customer named at the bank; null if that could be no account of ours
 * @param request the bank's words, with its own reference and the amount
 */
public record BankWithdrawal(String channel, Account.@Nullable Identity account, SealedNumber payee, BankAnswer request)
        implements Command.Internal<Procedure> {

    @Override
    public List<Key<?>> needs() {
        return account == null ? List.of(key(), importedKey()) : List.of(account, key(), importedKey());
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Procedure decide(Decision decision) {
        Money amount = requireNonNull(request.amount());
        ProcedureId known = decision.find(key());
        if (known != null) {
            Draft draft = Draft.of(decision, decision.get(known));
            new BankAnswers(draft).askedAgain(request, account, payee);
            return draft.save();
        }
        ProcedureId imported = decision.find(importedKey());
        if (imported != null && decision.get(imported).terms().bizType() == BizType.OPENING) {
            // The firm's former system has answered this request.
            return decision.get(imported);
        }
        AccountId accountId = account == null ? null : decision.find(account);
        BankAccountId payeeId = accountId == null
                ? null
                : decision.find(new BankAccount.Identity(
                        decision.get(accountId).profile().userId(), channel, payee.digest()));
        var terms =
                new Terms(BizType.CASH_WITHDRAW, accountId, amount, 0, channel, payeeId, null, WithdrawalDetails.PLAIN);
        Draft draft = new Creation(decision, Caller.bank(key()), terms)
                .start(payeeId == null ? null : decision.get(payeeId).holderName(), null);
        draft.knownAs(key());
        new BankAnswers(draft).asked(request);
        return draft.save();
    }

    /** An import does not tell a bank's references for deposits from those for withdrawals. */
    private ProcedureKey importedKey() {
        return ProcedureKey.deposit(channel, requireNonNull(request.transferRef()));
    }

    private ProcedureKey key() {
        return ProcedureKey.askedAtBank(channel, requireNonNull(request.transferRef()));
    }
}
