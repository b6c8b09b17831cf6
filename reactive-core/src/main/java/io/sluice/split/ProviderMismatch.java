package io.sluice.split;

import io.sluice.cases.Case;
import io.sluice.cases.CaseId;
import io.sluice.cases.Cases;
import io.sluice.decision.Command;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import io.sluice.money.Money;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Opens the case of a split or refund about which its provider and the books disagree.
 *
 * @param amount what adjustments may move to put it right
 */
public record ProviderMismatch(
        CaseId id, Case.Finding finding, @Nullable Money amount) implements Command.Internal<Case> {
    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    /** What people have resolved stays so, until there is something else to say. */
    @Override
    public Case decide(Decision decision) {
        Case known = decision.find(id);
        return known != null && known.finding().summary().equals(finding.summary())
                ? known
                : Cases.open(decision, id, finding, amount == null ? null : new Case.Item(false, amount, 0));
    }
}
