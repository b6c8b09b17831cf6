package io.sluice.rules.cash.incoming;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cash.deposit.DepositDetails;
import io.sluice.rules.cash.deposit.DepositProgress;
import io.sluice.rules.cash.suspense.BookCase;
import io.sluice.rules.cash.suspense.CaseBookingDetails;
import io.sluice.rules.cash.suspense.CasePayer;
import io.sluice.rules.exposure.Exposures;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.exposure.StrayLine;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Caller;
import io.sluice.rules.procedure.Creation;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Terms;
import io.sluice.rules.procedure.bank.BankReported;
import io.sluice.rules.reconciliation.Difference;
import io.sluice.rules.reconciliation.LineClaim;
import io.sluice.rules.settings.LostTime;
import io.sluice.rules.settings.Settings;
import java.util.List;

/**
 * The first half of returning a credit that has no Procedure: its money goes into suspense, in nobody's name, and the
 * return is then asked for in that case. It refuses whatever the second half would, so a bad request changes nothing.
 *
 * @param back the return, as it was asked for in the line's own case
 */
public record SetAside(Difference difference, String transactionId, List<String> ids, LinePayer payer, BookCase back)
        implements Command<ProcedureId> {
    @Override
    public List<Key<?>> needs() {
        return List.of(back.caller().key(), ProcedureKey.deposit(difference.channel(), transactionId));
    }

    @Override
    public boolean creates() {
        return true;
    }

    /** Returns the deposit that holds the money. */
    @Override
    public ProcedureId decide(Decision decision) {
        Actor actor = back.caller().actor();
        actor.mustBe(Role.OPERATOR);
        String channel = difference.channel();
        StrayLine line = LineClaim.mustBeFree(
                decision, requireNonNull(difference.theirs()).id(), channel);
        mustBePossible(decision, line);
        var details =
                DepositDetails.paidBy(DepositDetails.Type.ABNORMAL, payer.name(), payer.account(), line.day(), null);
        var terms = new Terms(
                BizType.CASH_DEPOSIT,
                null,
                new Money(line.amount().minorUnits(), back.amount().ccy()),
                0,
                channel,
                null,
                transactionId,
                details);
        var key = ProcedureKey.deposit(channel, transactionId);
        if (decision.find(key) != null) {
            throw Rejection.illegal("Procedure " + decision.find(key) + " has this line's id. Match the line to it.");
        }
        Draft draft = new Creation(decision, Caller.bank(StrayLine.bookedAs(channel, line.id())), terms)
                .start(null, "Set aside by " + actor.name() + ", to be returned.");
        draft.knownAs(key);
        DepositProgress progress = DepositProgress.of(draft);
        progress.arrived = true;
        progress.restsOnLine = true;
        progress.payerDigest = payer.numberDigest(Settings.of(decision));
        Procedure deposit = BankReported.saveNewDeposit(draft);
        LineClaim.take(decision, line, ids, deposit);
        new WorkCase(
                        back.details().caseId(),
                        WorkCase.Action.COMMENT,
                        actor,
                        "Set aside as deposit " + deposit.id() + ", to be returned. "
                                + back.details().remark())
                .decide(decision);
        Exposures.reassessLine(decision, line.id(), channel);
        return deposit.id();
    }

    /** The same return, out of what such a deposit has left in suspense. */
    public static BookCase outOfSuspense(BookCase back, ProcedureId deposit) {
        CaseBookingDetails asked = back.details();
        var details = new CaseBookingDetails(
                CaseId.of(CaseKind.SUSPENSE, deposit.toString()), asked.from(), asked.to(), asked.remark());
        return new BookCase(
                back.caller(), back.bizType(), back.amount(), details, List.of(), LinePayer.UNKNOWN, back.bankCode());
    }

    private void mustBePossible(Decision decision, StrayLine line) {
        ProcedureId earlier = decision.find(back.caller().key());
        if (earlier != null) {
            throw RepeatedRequests.keyReused("Procedure " + earlier);
        }
        Money amount = back.amount().asReconciled();
        if (!amount.ccy().equals(line.amount().ccy())) {
            throw Rejection.invalid(
                    "ccy", "must be the case's currency, " + line.amount().ccy());
        }
        if (amount.minorUnits() > line.amount().minorUnits()) {
            throw new Rejection(
                    Rejection.Code.INSUFFICIENT_FUNDS,
                    "amount",
                    "amount is more than the " + line.amount().decimal() + " that this case still holds");
        }
        String leavesBy = back.details().to().book().channel();
        BookCase.mustPayByHand(decision, leavesBy);
        LostTime.mustBeClosed(Settings.of(decision), leavesBy);
        CasePayer.at(payer.account(), back.bankCode());
    }
}
