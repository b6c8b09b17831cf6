package io.sluice.rules.cash.suspense;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.cases.Priority;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.ProcedureId;

/** Keeps one case for each item on the suspense account, so that its balance is always explained. */
public final class Suspense {
    private Suspense() {}

    /** Adds to, or takes from, what a Procedure has left in suspense. */
    public static void book(Draft draft, long minorUnits, CaseKind kind, String summary) {
        Decision decision = draft.decision();
        CaseId id = draft.caseId(CaseKind.SUSPENSE);
        Case found = decision.find(id);
        if (found == null) {
            var item = new Case.Item(
                    true, new Money(minorUnits, draft.terms().amount().ccy()), 0);
            Cases.open(decision, id, Flags.finding(draft, kind, summary), item);
        } else {
            change(decision, found, minorUnits, 0, summary);
        }
    }

    static void change(Decision decision, Case found, long openChange, long reservedChange, String why) {
        Case.Item before = requireNonNull(found.item());
        Case.Item item = before.plus(openChange, reservedChange);
        Case.Finding finding = found.finding();
        if (item.open().minorUnits() < 0 && before.open().minorUnits() >= 0) {
            finding = new Case.Finding(
                    CaseKind.SHORTFALL,
                    CaseKind.SHORTFALL.priority(),
                    "The bank took back money that has also been passed on from suspense.",
                    finding.procedureId(),
                    finding.accountId(),
                    finding.channel());
        } else if (reservedChange == 0
                && item.open().minorUnits() >= 0
                && item.open().minorUnits() < item.reserved()) {
            finding = finding.restated(
                    Priority.P0,
                    "The bank took back money that a return or an allocation has claimed. Do not pay that: cancel it, or use transfer_failed.");
        }
        Cases.revise(decision, found, finding, item, why);
        if (!item.onSuspense()
                && finding.procedureId() != null
                && found.isOpen()
                && !decision.get(found.id()).isOpen()) {
            Flags.resolved(decision, ProcedureId.of(finding.procedureId()), found.id(), Actor.SYSTEM, why);
        }
    }
}
