package io.sluice.rules.cases;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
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
