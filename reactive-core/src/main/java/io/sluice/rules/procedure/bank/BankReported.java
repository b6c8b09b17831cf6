package io.sluice.rules.procedure.bank;

import static java.util.Objects.requireNonNull;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.bank.ChannelRules;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A bank says unasked what became of a transfer. Sluice keeps it before the bank is told that it arrived.
 *
 * @param reference ours, if the bank gives it; otherwise the answer's {@code transferRef} finds the deposit
 */
public record BankReported(String channel, @Nullable String reference, BankAnswer answer)
        implements Command.Internal<Boolean> {
    @Override
    public List<Key<?>> needs() {
        // Reports about one transfer share a queue, so that a refund and its deposit are decided one after the other.
        return answer.transferRef() == null ? List.of() : List.of(ProcedureKey.deposit(channel, answer.transferRef()));
    }

    /** Returns whether it belongs to a Procedure. */
    @Override
    public Boolean decide(Decision decision) {
        Procedure procedure = reference == null ? null : byOurReference(decision, channel, reference);
        if (procedure == null && answer.transferRef() != null) {
            ProcedureId deposit = decision.find(ProcedureKey.deposit(channel, answer.transferRef()));
            ProcedureId found =
                    deposit != null ? deposit : decision.find(ProcedureKey.askedAtBank(channel, answer.transferRef()));
            procedure = found == null ? null : decision.get(found);
        }
        if (procedure == null || BankLifecycle.roleOf(procedure.terms()) == null) {
            String summary = "The bank reports a transfer that Sluice does not know: "
                    + Objects.requireNonNullElse(answer.received(), answer.result());
            CaseKind kind = CaseKind.UNMATCHED_REPORT;
            CaseId id = unmatched(
                    channel, answer.transferRef() != null ? answer.transferRef() : reference, answer.result());
            Case.Item reported = answer.amount() == null ? null : new Case.Item(false, answer.amount(), 0);
            if (decision.find(id) == null) {
                Cases.open(
                        decision, id, new Case.Finding(kind, kind.priority(), summary, null, null, channel), reported);
            }
            return false;
        }
        Draft draft = Draft.of(decision, procedure);
        new BankAnswers(draft).report(answer);
        draft.save();
        return true;
    }

    /** Its refund may have been reported before it. That has waited as a case, and now takes effect. */
    public static Procedure saveNewDeposit(Draft fresh) {
        Decision decision = fresh.decision();
        String reference = fresh.terms().businessKey();
        Case early = reference == null
                ? null
                : decision.find(earlyRefund(requireNonNull(fresh.terms().channel()), reference));
        // Also if someone has resolved the case: they could not know that this deposit was still to come.
        if (early == null) {
            return fresh.save();
        }
        Procedure deposit = fresh.saveInPassing();
        Cases.closeItself(
                decision, early.id(), "It is about Procedure " + deposit.id() + ", which has been reported since.");
        Money amount = early.item() == null ? null : early.item().open();
        Draft draft = Draft.of(decision, deposit);
        new BankAnswers(draft)
                .report(new BankAnswer(
                        BankResult.RETURNED,
                        reference,
                        null,
                        amount,
                        null,
                        null,
                        null,
                        early.finding().summary()));
        return draft.save();
    }

    /** The case that a deposit's refund opens if it comes first. */
    public static CaseId earlyRefund(String channel, String transferRef) {
        return unmatched(channel, transferRef, BankResult.RETURNED);
    }

    private static CaseId unmatched(String channel, @Nullable String reference, BankResult result) {
        return CaseId.of(CaseKind.UNMATCHED_REPORT, channel + ":" + reference + ":" + result);
    }

    /** The Procedure whose {@code bank_ref_id} on this channel is the given one, if there is one. */
    public static @Nullable Procedure byOurReference(Decision decision, String channel, String reference) {
        long id = ChannelRules.procedureIdIn(reference);
        Procedure procedure = id == 0 ? null : decision.find(new ProcedureId(id));
        return procedure != null
                        && reference.equals(procedure.voucher().bankRef())
                        && channel.equals(procedure.terms().channel())
                ? procedure
                : null;
    }
}
