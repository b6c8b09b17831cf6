package io.sluice.rules.reconciliation;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cash.deposit.Deposit;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.MakeDeposit;
import io.sluice.rules.exposure.Exposures;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.exposure.PayerAccount;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.UnshownDeposits;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Created;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.ledger.Account;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Name;
import io.sluice.rules.mandates.BankAccount;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.review.ThirdParties;
import io.sluice.rules.settings.Settings;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An operator books a credit that only the bank has. It is an abnormal deposit, so someone else must approve it.
 *
 * @param ids those that the line carries, under which nobody may report the same amount from now on
 */
public record BookAsDeposit(
        Difference difference,
        String transactionId,
        List<String> ids,
        LinePayer payer,
        AccountId accountId,
        Caller caller,
        String remark)
        implements Command<Created<Procedure>> {

    @Override
    public List<Key<?>> needs() {
        return List.of(accountId, caller.key(), ProcedureKey.deposit(difference.channel(), transactionId));
    }

    @Override
    public boolean creates() {
        return true;
    }

    @Override
    public Created<Procedure> decide(Decision decision) {
        Actor actor = caller.actor();
        actor.mustBe(Role.OPERATOR);
        Difference.Theirs line = difference.theirs();
        Money amount = difference.bank();
        if (line == null || amount == null || amount.minorUnits() < 0) {
            throw Rejection.illegal("Only a bank_only credit can be booked as a deposit.");
        }
        Account account = decision.find(accountId);
        if (account != null) {
            amount = LineClaim.inCurrencyOf(account, amount);
        }
        // A repeat has only the terms of the first request to go by, since its line is no longer open.
        ProcedureId first = decision.find(StrayLine.bookedAs(difference.channel(), line.id()));
        DepositDetails details = first != null
                        && decision.get(first).terms().details() instanceof DepositDetails booked
                        && booked.type() == DepositDetails.Type.ABNORMAL
                ? booked
                : DepositDetails.paidBy(
                        DepositDetails.Type.ABNORMAL,
                        payerName(decision, line, account),
                        payer.account(),
                        line.day(),
                        null);
        // Here the statement is the report, so the operator may do what otherwise only a service may.
        var reporter = new Caller(Actor.of(actor.name(), Role.SERVICE), caller.address(), caller.idempotencyKey());
        Created<Procedure> deposit = new MakeDeposit(
                        reporter, accountId, amount, difference.channel(), transactionId, null, details)
                .decide(decision, payer.numberDigest(Settings.of(decision)));
        if (Deposit.pulled(deposit.value().terms())) {
            throw Rejection.illegal("This line names the pull "
                    + deposit.value().id() + ". Match it to that, and settle the pull by its own actions.");
        }
        if (deposit.first()) {
            StrayLine stray = LineClaim.mustBeFree(decision, line.id(), difference.channel());
            ThirdParties.mustBeWelcome(decision, decision.get(accountId), details.payerName());
            UnshownDeposits.mustNotExplain(decision, stray, accountId);
            ProcedureId id = deposit.value().id();
            LineClaim.take(decision, stray, ids, deposit.value());
            CaseId caseId = decision.get(difference.exposure()).caseId();
            new WorkCase(caseId, WorkCase.Action.COMMENT, actor, "Booked as deposit " + id + ". " + remark)
                    .decide(decision);
            Exposures.reassessLine(decision, line.id(), difference.channel());
        }
        return deposit;
    }

    /** Where the bank gives an account and no name, the payer is whoever that account is registered as belonging to. */
    private @Nullable String payerName(Decision decision, Difference.Theirs line, @Nullable Account account) {
        String given = payer.name() != null ? payer.nameFor(account) : line.counterparty();
        PayerAccount from = payer.account();
        if (from == null || account == null || (given != null && !Name.of(given).blank())) {
            return given;
        }
        List<BankAccount.Registrations> everywhere = Settings.of(decision).channels().keySet().stream()
                .map(channel ->
                        new BankAccount.Registrations(channel, from.number().digest()))
                .toList();
        decision.need(everywhere);
        List<String> holders = everywhere.stream()
                .map(decision::find)
                .filter(Objects::nonNull)
                .flatMap(List::stream)
                .map(id -> decision.get(id).holderName())
                .toList();
        return holders.stream()
                .filter(account.profile()::heldBy)
                .findFirst()
                .or(() -> holders.stream().findFirst())
                .orElse(given);
    }
}
