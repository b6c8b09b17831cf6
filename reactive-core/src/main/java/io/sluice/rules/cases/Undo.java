package io.sluice.rules.cases;

import io.sluice.money.Money;
import io.sluice.rules.kernel.Decision;
import java.util.Objects;

/** Adjustments that turn out to have been too much are undone in a P0 case of their own. */
public final class Undo {
    private Undo() {}

    public static CaseId idFor(CaseId adjusted) {
        return CaseId.of(CaseKind.RECONCILIATION, "undo:" + adjusted);
    }

    /** What has been settled in a case and not undone, in minor units. */
    public static long standing(Decision decision, CaseId id) {
        Case found = decision.find(id);
        if (found == null || found.settled() == 0) {
            return 0;
        }
        Case undo = decision.find(idFor(id));
        return found.settled() - (undo == null ? 0 : undo.settled());
    }

    /** Asks to undo whatever stands in a case beyond what was really wrong, or stops asking. */
    public static void beyond(Decision decision, CaseId id, Money wrong) {
        Case found = decision.find(id);
        if (found == null || found.settled() == 0) {
            return;
        }
        Case undo = decision.find(idFor(id));
        var excess = new Money(Math.max(0, standing(decision, id) - wrong.minorUnits()), wrong.ccy());
        Case.Item item = Case.Item.difference(excess, undo);
        if (excess.minorUnits() == 0 && undo != null) {
            Cases.closeItself(decision, undo.id(), "The difference is back, so its adjustments stand.", item);
        } else if (excess.minorUnits() > 0 && (undo == null || !Objects.equals(item, undo.item()))) {
            String summary =
                    "The adjustments of case %s are %s more than its difference has turned out to be. Undo that."
                            .formatted(id, excess);
            Cases.state(decision, idFor(id), found.finding().restated(Priority.P0, summary), item);
        }
    }
}
