package io.sluice.rules.review;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.ProcedureRef;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a review is to decide, and what follows from the answer. */
public interface Question {
    /** Its name in the API and the database. */
    String kind();

    default @Nullable ProcedureRef procedureId() {
        return null;
    }

    /** What approving it would bring about. Its history has these words, and {@code verify} holds its row to them. */
    default List<String> terms() {
        return List.of();
    }

    /** Whether the person who asked may take the question back. */
    default boolean retractable() {
        return true;
    }

    /**
     * Runs in the same commit as the vote or retraction that ends the review. It may reject that vote.
     *
     * @param review as it ended
     */
    void ended(Decision decision, Review review, Actor actor, String remark);
}
