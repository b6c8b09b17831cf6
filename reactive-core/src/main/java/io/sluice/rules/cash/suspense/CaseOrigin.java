package io.sluice.rules.cash.suspense;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankResult;
import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Undo;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.Dispute;
import io.sluice.rules.procedure.DisputedMoney;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.Progress;
import io.sluice.rules.procedure.State;
import java.util.Objects;

/** The Procedure that a case is about. What has become of it limits what may settle the case. */
final class CaseOrigin {
    private CaseOrigin() {}

    static void mustAllow(Decision decision, Case found, CaseBookingDetails details, BizType bizType) {
        ProcedureId id = found.finding().procedureId() == null
                ? null
                : ProcedureId.of(found.finding().procedureId());
        if (id != null && inSuspense(found)) {
            mustHaveCome(decision, decision.get(id), details, bizType);
        } else if (id != null && DisputedMoney.aboutAllOf(id, found.id())) {
            CaseId dispute = DisputedMoney.dispute(id);
            // A statement may ask to undo what the dispute took from the customer.
            if (found.id().equals(dispute) || Undo.standing(decision, dispute) == 0) {
                mustNotBeBackAlready(decision.get(id), details);
            }
            mustHaveLeftSuspense(decision, decision.get(id), found);
        }
    }

    /** Tells a deposit that people have taken some of it off the books again. */
    static void noteWriteOff(Decision decision, CaseBookingDetails details, BizType bizType, Money amount) {
        Case found = decision.get(details.caseId());
        ProcedureId id = found.finding().procedureId() == null
                ? null
                : ProcedureId.of(found.finding().procedureId());
        if (id == null || !inSuspense(found) || !writesOff(decision.get(id), details, bizType)) {
            return;
        }
        Draft deposit = Draft.of(decision, decision.get(id));
        Progress progress = deposit.progress();
        progress.writtenOff += amount.minorUnits();
        deposit.note(Draft.Cause.system(amount + " has been written off."));
        boolean whole = progress.allWrittenOff(deposit.terms());
        if (whole && neverCame(progress)) {
            Dispute.end(deposit, "It has been written off, which agrees with the bank.");
        } else if (whole
                && progress.bank.finalWord() == BankResult.PAID
                && DisputedMoney.openOnStatements(decision, id) == null) {
            Dispute.raise(deposit, "It has been written off, and the bank says that it came.", false);
        }
        deposit.save();
    }

    private static void mustNotBeBackAlready(Procedure disputed, CaseBookingDetails details) {
        if (disputed.state() == State.TRANSFER_REVERSED
                && Objects.equals(disputed.terms().accountId(), details.to().accountId())) {
            throw Rejection.illegal("This withdrawal has been reversed, so its account has had the money back.");
        }
    }

    /** While a deposit lies in suspense nobody has lost or gained by it, and it is put right from there. */
    private static void mustHaveLeftSuspense(Decision decision, Procedure disputed, Case found) {
        if (disputed.progress().held != Progress.Held.SUSPENSE) {
            return;
        }
        Case lying = decision.find(CaseId.of(CaseKind.SUSPENSE, disputed.id().toString()));
        if (lying == null || lying.isOpen()) {
            throw Rejection.illegal("This deposit's money lies in suspense. "
                    + (lying == null ? "Decide its review first." : "Settle case " + lying.id() + " first."));
        }
        if (found.id().equals(DisputedMoney.bookOnly(disputed.id()))
                && disputed.progress().allWrittenOff(disputed.terms())) {
            throw Rejection.illegal("This deposit has been written off, so this case is about to close itself.");
        }
    }

    /** A deposit can be credited on a guess and then taken off again. What it leaves in suspense never came. */
    private static void mustHaveCome(
            Decision decision, Procedure deposit, CaseBookingDetails details, BizType bizType) {
        if (writesOff(deposit, details, bizType)) {
            return;
        }
        String only = "Only an adjustment to " + bank(deposit).name() + " can settle it";
        if (neverCame(deposit.progress())) {
            throw Rejection.illegal("The bank says that this money never came. " + only + ".");
        }
        decision.need(deposit.terms().accounts());
        CaseId difference = DisputedMoney.openOnStatements(decision, deposit.id());
        if (difference != null) {
            throw Rejection.illegal(
                    "The bank's statement lacks this money. " + only + " while case " + difference + " is open.");
        }
    }

    private static boolean inSuspense(Case found) {
        Case.Item item = requireNonNull(found.item());
        return item.onSuspense() && item.open().minorUnits() > 0;
    }

    private static boolean writesOff(Procedure deposit, CaseBookingDetails details, BizType bizType) {
        return bizType == BizType.ADJUSTMENT && details.to().book().equals(bank(deposit));
    }

    private static boolean neverCame(Progress progress) {
        return Dispute.nothingMoved(progress) || progress.bank.finalWord() == BankResult.TAKEN_NOT_PAID;
    }

    private static Book bank(Procedure deposit) {
        return Book.bank(requireNonNull(deposit.terms().channel()));
    }
}
