package io.sluice.rules.review;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import org.jspecify.annotations.Nullable;

/** Who may decide a review. Every route to a vote or an assignment comes through here. */
public final class Eligibility {
    private Eligibility() {}

    /** Why this person cannot take the review, or null if they can. */
    public static @Nullable String obstacle(Review review, String person, boolean supervisor) {
        if (review.brief().requester().equals(person)) {
            return "Nobody decides what they requested.";
        }
        if (review.brief().involved().contains(person)) {
            return person + " had a hand in this, so someone else must decide it.";
        }
        if (review.standing().approvers().contains(person)) {
            return "Nobody counts twice, and " + person + " has already approved this.";
        }
        return review.supervisorsOnly() && !supervisor ? "Only a supervisor may take this review." : null;
    }

    /** Why this person cannot vote on the review now, or null if they can. */
    public static @Nullable String obstacle(Review review, Actor actor) {
        if (actor.is(Role.SERVICE) || !actor.is(Role.OPERATOR)) {
            return "Only operators and supervisors review, and services never do.";
        }
        String obstacle = obstacle(review, actor.name(), actor.is(Role.SUPERVISOR));
        String assignee = review.standing().assignee();
        if (obstacle == null && assignee != null && !assignee.equals(actor.name()) && !actor.is(Role.SUPERVISOR)) {
            return "This review is with " + assignee + ". Only a supervisor may take it over.";
        }
        return obstacle;
    }
}
