package io.sluice.cases;

import io.sluice.decision.Command;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import java.util.List;

/** Closes a case whose cause Sluice has seen go, if it is open. */
public record CloseCase(CaseId id, String why) implements Command.Internal<CaseId> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public CaseId decide(Decision decision) {
        Cases.closeItself(decision, id, why);
        return id;
    }
}
