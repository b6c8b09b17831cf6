package io.sluice.rules.cases;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import java.util.List;

/** Opens or restates a case. What a person has resolved stays so, until there is something else to say. */
public record ReportFinding(CaseId id, Case.Finding finding) implements Command.Internal<CaseId> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public CaseId decide(Decision decision) {
        Case known = decision.find(id);
        if (known == null || known.closedItself() || !known.finding().equals(finding)) {
            Cases.state(decision, id, finding, null);
        }
        return id;
    }
}
