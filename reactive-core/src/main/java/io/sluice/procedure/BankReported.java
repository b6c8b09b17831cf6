package io.sluice.procedure;

import io.sluice.bank.BankAnswer;
import io.sluice.bank.ChannelRules;
import io.sluice.cases.Case;
import io.sluice.cases.CaseId;
import io.sluice.cases.CaseKind;
import io.sluice.cases.Cases;
import io.sluice.decision.Command;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A bank says unasked what became of a transfer. Sluice keeps it before the bank is told that it arrived.
 *
 * @param reference ours, if the bank gives it; otherwise the answer's {@code transferRef} finds the deposit
 */
public record BankReported(String channel, @Nullable String reference, BankAnswer answer) implements Command<Boolean> {
    @Override
    public List<Key<?>> needs() {
        return List.of();
    }

    @Override
    public boolean internal() {
        return true;
    }

    /** Returns whether it belongs to a Procedure. */
    @Override
    public Boolean decide(Decision decision) {
        Procedure procedure = reference == null ? null : byOurReference(decision, channel, reference);
        if (procedure == null && answer.transferRef() != null) {
            ProcedureId deposit = decision.find(ProcedureKey.deposit(channel, answer.transferRef()));
            procedure = deposit == null ? null : decision.get(deposit);
        }
        if (procedure == null || procedure.terms().bizType().lifecycle().bankRole() == null) {
            String summary = "The bank reports a transfer that Sluice does not know: "
                    + Objects.requireNonNullElse(answer.received(), answer.result());
            CaseKind kind = CaseKind.UNMATCHED_REPORT;
            var id = CaseId.of(kind, channel + ":" + reference + ":" + answer.transferRef() + ":" + answer.result());
            if (decision.find(id) == null) {
                Cases.open(decision, id, new Case.Finding(kind, kind.priority(), summary, null, null, channel));
            }
            return false;
        }
        Draft draft = Draft.of(decision, procedure);
        new BankHearing(draft).report(answer);
        draft.save();
        return true;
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
