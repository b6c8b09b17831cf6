package io.sluice.rules.procedure;

import io.sluice.rules.cases.CaseId;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.review.ReviewId;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One movement of money, as of one commit.
 *
 * @param version the number of its Flows
 * @param revision counts every write, also those that are no change to anyone outside, such as a poll
 * @param transferRef the bank's own reference
 * @param progress never changed once it is here; a {@link Draft} works on a copy
 */
public record Procedure(
        ProcedureId id,
        Voucher voucher,
        State state,
        int version,
        int revision,
        Instant updatedAt,
        LocalDate transactionDate,
        @Nullable Attention attention,
        @Nullable Reason reason,
        @Nullable String transferRef,
        Progress progress) {

    public Terms terms() {
        return voucher.terms();
    }

    /** The open review: of an action if there is one, else of the Procedure itself. */
    public @Nullable ReviewId reviewId() {
        return progress.actionReview != null ? progress.actionReview : progress.confirmation;
    }

    /** The state that the rules and the postings are in. With outside funds, {@code state} shows an end only after the last step. */
    public State decided() {
        List<String> ahead = progress.outside == null ? null : progress.outside.ahead;
        return ahead == null ? state : State.of(ahead.get(ahead.size() - 1));
    }

    /** Whether it has ended, or waits for a person or a date. */
    public boolean atRest() {
        return (state.end() && decided() == state) || state.waitsForPersonOrDate() || attention != null;
    }

    /** The facts that nearly every decision about it reads. */
    public List<Key<?>> companions() {
        List<Key<?>> keys = new ArrayList<>(2);
        if (terms().bankAccountId() != null) {
            keys.add(terms().bankAccountId());
        }
        Stream.of(progress.confirmation, progress.actionReview)
                .filter(Objects::nonNull)
                .forEach(keys::add);
        for (Attention flag : progress.flags) {
            if (flag.caseKind() != null) {
                keys.add(CaseId.of(flag.caseKind(), id.toString()));
            }
        }
        return keys;
    }
}
