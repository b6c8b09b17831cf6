package io.sluice.rules.procedure;

import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.money.Money;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Cases;
import io.sluice.rules.cases.Undo;
import io.sluice.rules.kernel.Decision;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A statement and the bank's own answer can tell of the same loss, and each opens a case. Only the first holds the
 * money, and none holds what any has adjusted, so that it is put right once. Whoever asks here must hold the lock of the
 * Procedure's account.
 */
public final class DisputedMoney {
    private static final String SETTLE_IN = " Case %s is about the same money: settle it there.";

    private DisputedMoney() {}

    public static CaseId dispute(ProcedureId id) {
        return CaseId.of(CaseKind.BANK_CONTRADICTION, id.toString());
    }

    /** The nightly check's case for a split or refund that only one of provider and books has as done. */
    public static CaseId atProvider(ProcedureId id) {
        return CaseId.of(CaseKind.SPLIT_MISMATCH, id.toString());
    }

    /** The cases in which a statement and the books differ by a Procedure's whole amount. */
    private static List<CaseId> onStatements(ProcedureId id) {
        return List.of(difference("STATUS_MISMATCH", id), bookOnly(id));
    }

    public static CaseId bookOnly(ProcedureId id) {
        return difference("BOOK_ONLY", id);
    }

    /** Opens or restates a dispute or a provider's mismatch, with what is left for it of the Procedure's amount. */
    public static Case state(Decision decision, CaseId id, Case.Finding finding, Money whole) {
        List<Case> all = all(decision, ProcedureId.of(requireNonNull(finding.procedureId())));
        Case known = decision.find(id);
        if (known != null && known.held() > 0) {
            return Cases.state(decision, id, finding, known.item());
        }
        CaseId holder = all.stream()
                .filter(one -> one.held() > 0)
                .map(Case::id)
                .findFirst()
                .orElse(null);
        long left = holder == null ? Math.max(0, whole.minorUnits() - adjusted(decision, all)) : 0;
        return Cases.state(
                decision,
                id,
                finding.restated(finding.priority(), finding.summary() + settleIn(holder)),
                Case.Item.difference(new Money(left, whole.ccy()), known));
    }

    /** Once no case holds the money, one that is open without it takes what is left. */
    public static void handOver(Decision decision, ProcedureId id) {
        List<Case> all = all(decision, id);
        Case waiting = all.stream()
                .filter(one -> one.isOpen() && one.finding().kind() != CaseKind.RECONCILIATION)
                .findFirst()
                .orElse(null);
        if (waiting == null || all.stream().anyMatch(one -> one.held() > 0)) {
            return;
        }
        Money whole = decision.get(id).terms().amount();
        if (adjusted(decision, all) < whole.minorUnits()) {
            Case.Finding said = waiting.finding();
            String summary = said.summary().replaceFirst(SETTLE_IN.formatted("[-0-9a-f]+"), "");
            state(decision, waiting.id(), said.restated(said.priority(), summary), whole);
        }
    }

    /** An open case in which a statement and the books differ by the whole amount, if there is one. */
    public static @Nullable CaseId openOnStatements(Decision decision, ProcedureId id) {
        return all(decision, id).stream()
                .filter(Case::isOpen)
                .map(Case::id)
                .filter(onStatements(id)::contains)
                .findFirst()
                .orElse(null);
    }

    /** What the cases of {@link #onStatements} hold, or have had settled. */
    static long askedByStatements(Decision decision, ProcedureId id) {
        return all(decision, id).stream()
                .filter(one -> onStatements(id).contains(one.id()))
                .mapToLong(one -> one.held() + Undo.standing(decision, one.id()))
                .sum();
    }

    /** Whether people have closed a statement's difference and left it unadjusted. */
    public static boolean letStand(Decision decision, ProcedureId id) {
        return all(decision, id).stream()
                .anyMatch(one -> one.finding().kind() == CaseKind.RECONCILIATION
                        && !one.id().equals(bookOnly(id))
                        && !one.isOpen()
                        && one.item() != null
                        && one.item().open().minorUnits() > 0);
    }

    /** A reversal and an adjustment would each put the same loss right. */
    static void mustNotBeAdjusted(Decision decision, ProcedureId id) {
        for (Case found : all(decision, id)) {
            boolean claimed = found.held() > 0 && requireNonNull(found.item()).reserved() > 0;
            if (aboutAllOf(id, found.id()) && (claimed || Undo.standing(decision, found.id()) > 0)) {
                throw Rejection.illegal("Adjustments in case " + found.id()
                        + " have claimed some of this money, so it cannot be reversed as well.");
            }
        }
    }

    /** Whether a case starts out with the whole amount of a deposit or a withdrawal. */
    public static boolean aboutAllOf(ProcedureId id, CaseId found) {
        return found.equals(dispute(id)) || onStatements(id).contains(found);
    }

    /** A case that may yet settle the money, or else one that has settled some of it. */
    public static @Nullable Case holder(Decision decision, ProcedureId id) {
        List<Case> all = all(decision, id);
        List<Case> adjusted = all.stream()
                .filter(one -> Undo.standing(decision, one.id()) > 0)
                .toList();
        Stream<Case> undos = adjusted.stream()
                .map(one -> decision.find(Undo.idFor(one.id())))
                .filter(Objects::nonNull);
        return Stream.concat(Stream.concat(all.stream(), undos).filter(one -> one.held() > 0), adjusted.stream())
                .findFirst()
                .orElse(null);
    }

    /** For the summary of the case that holds none. */
    public static String settleIn(@Nullable CaseId holder) {
        return holder == null ? "" : SETTLE_IN.formatted(holder);
    }

    /** A duplicate is left out, since it is about other money. */
    private static List<Case> all(Decision decision, ProcedureId id) {
        List<CaseId> ids = Stream.concat(
                        Stream.of(dispute(id), atProvider(id), difference("AMOUNT_MISMATCH", id)),
                        onStatements(id).stream())
                .toList();
        decision.need(ids);
        return ids.stream().map(decision::find).filter(Objects::nonNull).toList();
    }

    private static long adjusted(Decision decision, List<Case> cases) {
        return cases.stream()
                .mapToLong(one -> Undo.standing(decision, one.id()))
                .sum();
    }

    private static CaseId difference(String kind, ProcedureId id) {
        return CaseId.of(CaseKind.RECONCILIATION, kind + ":" + id);
    }
}
