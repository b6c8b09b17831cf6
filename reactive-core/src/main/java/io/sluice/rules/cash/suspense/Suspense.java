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
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.Draft;
import io.sluice.rules.procedure.Flags;
import io.sluice.rules.procedure.Suspension;
import java.util.List;

/** Keeps one case for each item on the suspense account, so that its balance is always explained. */
public final class Suspense {
    private Suspense() {}

    /** Adds to, or takes from, what a deposit has left in suspense. */
    public static void book(Draft draft, long minorUnits, CaseKind kind, InSuspense why) {
        book(
                draft.decision(),
                draft.caseId(CaseKind.SUSPENSE),
                Flags.finding(draft, kind, why.with()),
                new Money(minorUnits, draft.terms().amount().ccy()));
    }

    /** The accounts that were given an item's money, if less than this much of it is left. */
    public static List<AccountId> recipientsIfShort(Decision decision, CaseId id, long minorUnits) {
        Case found = decision.find(id);
        Case.Item item = found == null ? null : found.item();
        return item == null || item.open().minorUnits() >= minorUnits ? List.of() : item.allocatedTo();
    }

    static void book(Decision decision, CaseId id, Case.Finding finding, Money change) {
        if (change.minorUnits() == 0) {
            return;
        }
        Case found = decision.find(id);
        if (found == null) {
            Cases.open(decision, id, finding, new Case.Item(true, change, 0));
        } else {
            change(decision, found, requireNonNull(found.item()).plus(change.minorUnits(), 0), finding.summary());
        }
    }

    static void change(Decision decision, Case found, Case.Item item, String why) {
        Case.Item before = requireNonNull(found.item());
        Case.Finding finding = found.finding();
        long open = item.open().minorUnits();
        if (open < 0 && before.open().minorUnits() >= 0) {
            finding = finding.restated(CaseKind.SHORTFALL, CaseKind.SHORTFALL.priority(), InSuspense.PASSED_ON.with());
            decision.need(item.allocatedTo());
            for (AccountId id : item.allocatedTo()) {
                Suspension.set(
                        decision,
                        decision.get(id),
                        true,
                        Actor.SYSTEM,
                        "Case " + found.id() + ": " + finding.summary());
            }
        } else if (item.reserved() == before.reserved() && open >= 0 && open < item.reserved()) {
            finding = finding.restated(finding.kind(), Priority.P0, InSuspense.CLAIM_UNCOVERED.with());
        }
        Cases.revise(decision, found, finding, item, why);
    }
}
