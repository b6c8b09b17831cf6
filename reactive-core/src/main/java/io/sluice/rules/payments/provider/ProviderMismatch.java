package io.sluice.rules.payments.provider;

import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.cases.Undo;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.DisputedMoney;
import io.sluice.rules.procedure.ProcedureId;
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
        return finding.accountId() == null ? List.of(id) : List.of(finding.accountId(), id);
    }

    /** What people have resolved stays so, until there is something else to say. */
    @Override
    public Case decide(Decision decision) {
        Case known = decision.find(id);
        if (known != null && known.finding().summary().startsWith(finding.summary())) {
            return known;
        }
        ProcedureId procedure = finding.procedureId() == null ? null : ProcedureId.of(finding.procedureId());
        if (amount == null) {
            return Cases.open(decision, id, finding, known == null ? null : known.item());
        }
        if (procedure != null && id.equals(DisputedMoney.atProvider(procedure))) {
            decision.need(needs());
            return DisputedMoney.state(decision, id, finding, amount);
        }
        var left = new Money(Math.max(0, amount.minorUnits() - Undo.standing(decision, id)), amount.ccy());
        return Cases.open(decision, id, finding, Case.Item.difference(left, known));
    }
}
