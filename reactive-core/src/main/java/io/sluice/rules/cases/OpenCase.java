package io.sluice.rules.cases;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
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
