package io.sluice.rules.reconciliation;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankProgress;
import java.time.LocalDate;
import java.util.List;

/** Records the day on which the bank dates a Procedure, beside our own. */
public record NoteBankDate(ProcedureId id, LocalDate day) implements Command.Internal<Procedure> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public Procedure decide(Decision decision) {
        Procedure procedure = decision.get(id);
        // A Flow would withdraw an action that waits for approval, so the note waits instead.
        if (day.equals(BankProgress.of(procedure).bankDate) || procedure.progress().actionReview != null) {
            return procedure;
        }
        Draft draft = Draft.of(decision, procedure);
        BankProgress.of(draft).bankDate = day;
        draft.note(Draft.Cause.system("The bank's statement dates this " + day + "."));
        return draft.save();
    }
}
