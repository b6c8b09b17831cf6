package io.sluice.rules.procedure;

import io.sluice.rules.ledger.Posting;
import org.jspecify.annotations.Nullable;

/** What a caller said that a movement is for. No rule reads it: it is for people, and for statements. */
public record Label(@Nullable String category, @Nullable String description) {
    public static final Label NONE = new Label(null, null);

    /** The terms of a kind of Procedure that takes one. */
    public interface Source {
        /** The second argument counts its earlier postings of the same amount between the same books. */
        Label labelOf(Posting posting, int earlierAlike);
    }

    /** That of one of the postings of the Procedure with these terms. */
    public static Label of(Terms terms, Posting posting, int earlierAlike) {
        return terms.details() instanceof Source source ? source.labelOf(posting, earlierAlike) : NONE;
    }
}
