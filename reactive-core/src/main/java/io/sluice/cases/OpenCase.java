package io.sluice.cases;

import io.sluice.decision.Command;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import java.util.List;

/** Opens a case for something that Sluice noticed outside any Procedure. */
public record OpenCase(CaseId id, Case.Finding finding) implements Command.Internal<Case> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public Case decide(Decision decision) {
        return Cases.open(decision, id, finding);
    }
}
