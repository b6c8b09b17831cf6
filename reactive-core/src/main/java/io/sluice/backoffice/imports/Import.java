package io.sluice.backoffice.imports;

import io.sluice.rules.review.ReviewId;
import org.jspecify.annotations.Nullable;

/**
 * One file of a firm's records, on its way in.
 *
 * @param applied how many of its rows have been dealt with
 */
public record Import(
        long id,
        Stage state,
        ReviewId review,
        int rows,
        int applied,
        ImportSummary summary,
        @Nullable String failure) {

    /** How far it has come. One that has failed has applied every row that its failure does not name. */
    public enum Stage {
        AWAITING_APPROVAL,
        REJECTED,
        APPLYING,
        DONE,
        FAILED
    }
}
