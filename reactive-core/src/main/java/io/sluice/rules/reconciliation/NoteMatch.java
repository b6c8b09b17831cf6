package io.sluice.rules.reconciliation;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.exposure.Hands;
import io.sluice.rules.exposure.WorkCase;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.ProcedureId;
import java.util.List;

/** An operator says that a line which only the bank has belongs to a Procedure. The line's case records who did. */
public record NoteMatch(CaseId lineCase, ProcedureId procedure, Actor actor, String remark) implements Command<Case> {
    @Override
    public List<Key<?>> needs() {
        return List.of(lineCase, Exposure.Id.of(procedure), new Hands(procedure));
    }

    @Override
    public Case decide(Decision decision) {
        Exposure exposure = decision.find(Exposure.Id.of(procedure));
        if (exposure != null && exposure.standing() == Exposure.Standing.OPEN) {
            // The match would close the Procedure's own case.
            new Hands(procedure).mustNotInclude(decision, actor);
        }
        return new WorkCase(
                        lineCase, WorkCase.Action.COMMENT, actor, "Matched to Procedure " + procedure + ". " + remark)
                .decide(decision);
    }
}
