package io.sluice.rules.cash.deposit;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.exposure.LineKeys;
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
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankAnswers;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.settings.Settings;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reports money that has arrived ({@code channel} and {@code transactionId}), or asks the bank to collect it
 * ({@code bankAccountId}).
 */
public record MakeDeposit(
        Caller caller,
        AccountId accountId,
        Money amount,
        @Nullable String channel,
        @Nullable String transactionId,
        @Nullable BankAccountId bankAccountId,
        DepositDetails details)
        implements Command<Created<Procedure>> {

    private static final int APPLY_ID_LENGTH = 32;

    @Override
    public List<Key<?>> needs() {
        List<Key<?>> keys = new ArrayList<>(List.of(accountId, caller.key()));
        if (bankAccountId != null) {
            keys.add(bankAccountId);
        } else if (channel != null && transactionId != null) {
            keys.add(ProcedureKey.deposit(channel, transactionId));
            keys.add(BankReported.earlyRefund(channel, transactionId));
            keys.addAll(LineKeys.carried(channel, transactionId, amount));
        }
        if (details.applyId() != null) {
            keys.add(ProcedureKey.hold(details.applyId()));
        }
        return keys;
    }

    @Override
    public List<Key<?>> needsAt(Instant now) {
        List<Key<?>> keys = new ArrayList<>(needs());
        if (bankAccountId == null) {
            keys.addAll(details.likeCredits(accountId, amount, now));
        }
        return keys;
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Procedure> decide(Decision decision) {
        return decide(decision, null);
    }

    /** The same, where a statement has said which bank account the money came from. */
    public Created<Procedure> decide(Decision decision, @Nullable String payerDigest) {
        caller.actor().mustHave(Grant.DEPOSITS);
        mustBeWellFormed();
        BankAccount named = bankAccountId == null ? null : decision.find(bankAccountId);
        String channelName = channel != null || named == null ? channel : named.channel();
        var terms = new Terms(
                BizType.CASH_DEPOSIT, accountId, amount, 0, channelName, bankAccountId, transactionId, details);
        var creation =
                new Creation(decision, caller, terms, first -> first.terms().equals(terms) || reports(decision, first));
        if (creation.repeat() == null && transactionId != null) {
            findEarlierReport(decision, creation, requireNonNull(channel), transactionId);
        }
        if (details.applyId() != null) {
            creation.uniqueBy("apply_id", ProcedureKey.hold(details.applyId()));
        }
        Created<Procedure> repeat = creation.repeat();
        if (repeat != null) {
            return repeat;
        }
        BankAccount payer = bankAccountId == null ? null : creation.bankAccount();
        ChannelRules rules = Settings.of(decision).bankOrReject(requireNonNull(channelName));
        if (payer != null) {
            if (rules.pulls() == null) {
                throw Rejection.invalid(
                        "bank_account_id", "is on the channel " + rules.name() + ", which cannot collect");
            }
            Creation.mustServe(rules, payer);
            Creation.mustBeOpen(decision, accountId);
        }
        boolean likeLine = payer == null && Deposit.likeCreditedLine(decision, terms);
        Draft draft = creation.start(null, null);
        DepositProgress.of(draft).likeLine = likeLine;
        DepositProgress.of(draft).arrived = payer == null;
        DepositProgress.of(draft).payerDigest = payerDigest;
        return new Created<>(BankReported.saveNewDeposit(draft), true);
    }

    /** A report that carries either reference of a pull settles that pull, and is no second deposit. */
    private void findEarlierReport(Decision decision, Creation creation, String onChannel, String reference) {
        var key = ProcedureKey.deposit(onChannel, reference);
        ProcedureId known = decision.find(key);
        Procedure earlier =
                known != null ? decision.get(known) : BankReported.byOurReference(decision, onChannel, reference);
        ProcedureId booked = earlier == null ? LineKeys.creditedUnder(decision, onChannel, reference, amount) : null;
        if (booked != null) {
            throw new Rejection(
                    Rejection.Code.DUPLICATE_BUSINESS_KEY,
                    "transaction_id",
                    "transaction_id is on a statement's line for this amount, which has been booked as Procedure "
                            + booked);
        }
        if (earlier == null || !Deposit.pulled(earlier.terms())) {
            creation.uniqueBy("transaction_id", key);
            return;
        }
        if (!reports(decision, earlier)) {
            throw Creation.duplicate("transaction_id", earlier.id());
        }
        Draft pull = Draft.of(decision, earlier);
        String report = "Reported as arrived by " + caller.actor().name() + ".";
        if (!DepositProgress.of(pull).arrived
                && (BankProgress.of(pull).bank.finalWord() != null
                        || pull.state().end())) {
            new BankAnswers(pull).report(BankAnswer.of(BankResult.PAID, report));
        } else if (!DepositProgress.of(pull).arrived) {
            // This is not the bank's word. The bank is still asked for that, and for its own reference.
            DepositProgress.of(pull).arrived = true;
            pull.note(Draft.Cause.system(report));
        }
        creation.answerWith(pull.save());
    }

    private boolean reports(Decision decision, Procedure pull) {
        Terms terms = pull.terms();
        return transactionId != null
                && channel != null
                && Deposit.pulled(terms)
                && (transactionId.equals(pull.voucher().bankRef())
                        || pull.id().equals(decision.find(ProcedureKey.deposit(channel, transactionId))))
                && accountId.equals(terms.accountId())
                && amount.equals(terms.amount())
                && channel.equals(terms.channel());
    }

    private void mustBeWellFormed() {
        if (bankAccountId != null && transactionId != null) {
            throw Rejection.invalid("bank_account_id", "asks for a pull, so it cannot come with a transaction_id");
        }
        if (bankAccountId == null && transactionId == null) {
            throw Rejection.invalid(
                    "transaction_id", "is required to report a deposit; to pull one, give bank_account_id");
        }
        if (transactionId != null && channel == null) {
            throw Rejection.invalid("channel", "is required to report a deposit");
        }
        boolean hold = details.type() == DepositDetails.Type.NORMAL_HOLD;
        if (hold != (details.holdType() != null)) {
            throw Rejection.invalid("hold_type", "is required for NORMAL_HOLD, and allowed only there");
        }
        String applyId = details.applyId();
        if (applyId == null ? hold : applyId.codePointCount(0, applyId.length()) != APPLY_ID_LENGTH) {
            throw Rejection.invalid("apply_id", "must have exactly 32 characters, and is required for NORMAL_HOLD");
        }
    }
}
