package io.sluice.split;

import io.sluice.cases.Case;
import io.sluice.cases.CaseId;
import io.sluice.cases.Cases;
import io.sluice.decision.Command;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import io.sluice.money.Money;
import io.sluice.procedure.DisputedMoney;
import io.sluice.procedure.ProcedureId;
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
        CaseId holder = disputeThatHolds(decision);
        var told = new Case.Finding(
                finding.kind(),
                finding.priority(),
                finding.summary() + DisputedMoney.settleIn(holder),
                finding.procedureId(),
                finding.accountId(),
                finding.channel());
        return Cases.open(
                decision, id, told, amount == null || holder != null ? null : new Case.Item(false, amount, 0));
    }

    /** The provider's own answer may have told of the same loss. */
    private @Nullable CaseId disputeThatHolds(Decision decision) {
        ProcedureId procedure = finding.procedureId();
        if (procedure == null || amount == null || !id.equals(DisputedMoney.atProvider(procedure))) {
            return null;
        }
        decision.need(needs());
        CaseId dispute = DisputedMoney.dispute(procedure);
        return DisputedMoney.holds(decision.find(dispute), amount) ? dispute : null;
    }
}
