package io.sluice.procedure;

import static java.util.Objects.requireNonNull;

import io.sluice.cases.Case;
import io.sluice.cases.CaseId;
import io.sluice.cases.CaseKind;
import io.sluice.decision.Decision;
import io.sluice.money.Money;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A statement and the bank's own answer can tell of the same loss, and each opens a case. Only the first holds the
 * money, so that it is put right once. Whoever asks here must hold the lock of the Procedure's account.
 */
public final class DisputedMoney {
    /** A duplicate is about other money. */
    private static final List<String> DIFFERENCES = List.of("STATUS_MISMATCH", "AMOUNT_MISMATCH", "BOOK_ONLY");

    private DisputedMoney() {}

    public static CaseId dispute(ProcedureId id) {
        return CaseId.of(CaseKind.BANK_CONTRADICTION, id.toString());
    }

    /** The nightly check's case for a split or refund that only one of provider and books has as done. */
    public static CaseId atProvider(ProcedureId id) {
        return CaseId.of(CaseKind.SPLIT_MISMATCH, id.toString());
    }

    /** The cases that start out with a Procedure's whole amount. */
    static List<CaseId> aboutAllOf(ProcedureId id) {
        return List.of(dispute(id), difference("STATUS_MISMATCH", id), difference("BOOK_ONLY", id));
    }

    private static CaseId difference(String kind, ProcedureId id) {
        return CaseId.of(CaseKind.RECONCILIATION, kind + ":" + id);
    }

    /** Whether a case may yet settle a Procedure's amount, or has settled some of it. */
    public static boolean holds(@Nullable Case found, Money amount) {
        Case.Item item = found == null ? null : found.item();
        return item != null && (requireNonNull(found).isOpen() || item.unclaimed() < Math.abs(amount.minorUnits()));
    }

    /** The case of a statement's or a provider's difference that holds the money, if one does. */
    public static @Nullable CaseId differenceThatHolds(Decision decision, ProcedureId id, Money amount) {
        List<CaseId> cases = Stream.concat(
                        DIFFERENCES.stream().map(kind -> difference(kind, id)), Stream.of(atProvider(id)))
                .toList();
        decision.need(cases);
        return cases.stream()
                .filter(one -> holds(decision.find(one), amount))
                .findFirst()
                .orElse(null);
    }

    /** Whichever case holds the money, if one does. */
    public static @Nullable Case holder(Decision decision, ProcedureId id, Money amount) {
        CaseId holder =
                holds(decision.find(dispute(id)), amount) ? dispute(id) : differenceThatHolds(decision, id, amount);
        return holder == null ? null : decision.get(holder);
    }

    /** For the summary of the case that holds none. */
    public static String settleIn(@Nullable CaseId holder) {
        return holder == null ? "" : " Case " + holder + " is about the same money: settle it there.";
    }
}
