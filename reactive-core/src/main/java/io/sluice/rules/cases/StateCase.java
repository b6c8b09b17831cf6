package io.sluice.rules.cases;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import java.util.List;

/** Opens the case of a recurring check, or brings it up to date with what the check has found this time. */
public record StateCase(CaseId id, Case.Finding finding) implements Command.Internal<CaseId> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public CaseId decide(Decision decision) {
        Case old = decision.find(id);
        if (old == null || !old.isOpen() || !old.finding().equals(finding)) {
            Cases.state(decision, id, finding, old == null ? null : old.item());
        }
        return id;
    }
}
