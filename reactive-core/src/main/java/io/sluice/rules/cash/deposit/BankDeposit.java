package io.sluice.rules.cash.deposit;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.SealedNumber;
import io.sluice.rules.exposure.LineKeys;
import io.sluice.rules.exposure.PayerAccount;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankAnswers;
import io.sluice.rules.procedure.bank.BankReported;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A bank says that a customer has paid money in. It is never refused: with no matching account it goes to suspense.
 *
 * @param account what the customer named at the bank; null if that could be no account of ours
 * @param payerName null if the bank gives none, which is no reason for review
 * @param arrival the bank's word, with its own reference and the amount
 */
public record BankDeposit(
        String channel,
        Account.@Nullable Identity account,
        SealedNumber payer,
        @Nullable String payerName,
        BankAnswer arrival)
        implements Command.Internal<Procedure> {

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>(List.of(key(), BankReported.earlyRefund(channel, key().key())));
        keys.addAll(LineKeys.carried(channel, key().key(), requireNonNull(arrival.amount())));
        if (account != null) {
            keys.add(account);
        }
        return keys;
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Procedure decide(Decision decision) {
        ProcedureId known = decision.find(key()) != null ? decision.find(key()) : bookedFromLine(decision);
        if (known != null && decision.get(known).terms().bizType() != BizType.CASH_DEPOSIT) {
            // An import brought its key from the firm's former system, or a correction has booked its line.
            return decision.get(known);
        }
        Draft draft = known != null ? Draft.of(decision, decision.get(known)) : start(decision);
        new BankAnswers(draft).report(arrival, account, payer);
        return known != null ? draft.save() : BankReported.saveNewDeposit(draft);
    }

    /**
     * A correction that kept the line's money for the firm does not count. A bank cannot be refused, so the customer would
     * never get it. The line will find this deposit, and its case will then ask for the correction to be undone.
     */
    private @Nullable ProcedureId bookedFromLine(Decision decision) {
        return LineKeys.creditedUnder(decision, channel, key().key(), requireNonNull(arrival.amount()));
    }

    private Draft start(Decision decision) {
        String reference = requireNonNull(arrival.transferRef());
        var terms = new Terms(
                BizType.CASH_DEPOSIT,
                account == null ? null : decision.find(account),
                requireNonNull(arrival.amount()),
                0,
                channel,
                null,
                reference,
                DepositDetails.paidBy(
                        DepositDetails.Type.TRANS_AUTO,
                        payerName,
                        payer.cipher().isEmpty() ? null : new PayerAccount(payer, null, false),
                        null,
                        null));
        boolean likeLine = Deposit.likeCreditedLine(decision, terms);
        Draft draft = new Creation(decision, Caller.bank(key()), terms).start(null, null);
        draft.knownAs(key());
        DepositProgress.of(draft).arrived = true;
        DepositProgress.of(draft).likeLine = likeLine;
        DepositProgress.of(draft).payerDigest = payer.digest();
        return draft;
    }

    private ProcedureKey key() {
        return ProcedureKey.deposit(channel, requireNonNull(arrival.transferRef()));
    }
}
