package io.sluice.rules.review;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.kernel.Role;
import org.jspecify.annotations.Nullable;

/** Who may decide a review. Every route to a vote or an assignment comes through here. */
public final class Eligibility {
    private Eligibility() {}

    /** Why this person cannot take the review, or null if they can. */
    public static @Nullable Message obstacle(Review review, String person, boolean supervisor) {
        if (review.brief().requester().equals(person)) {
            return ReviewRefusal.OWN_REQUEST.with();
        }
        if (review.brief().involved().contains(person)) {
            return ReviewRefusal.HAD_A_HAND.with(person);
        }
        if (review.standing().approvers().contains(person)) {
            return ReviewRefusal.APPROVED_ALREADY.with(person);
        }
        return review.supervisorsOnly() && !supervisor ? ReviewRefusal.FOR_SUPERVISORS.with() : null;
    }

    /** Refuses a person who cannot vote on the review now. */
    public static void mustBeAbleToVote(Review review, Actor actor) {
        Message obstacle = obstacleToVote(review, actor);
        if (obstacle != null) {
            throw ReviewRefusal.rejection(Rejection.Code.FORBIDDEN, obstacle);
        }
    }

    /** Why this person cannot vote on the review now, in English, or null if they can. */
    public static @Nullable String obstacle(Review review, Actor actor) {
        Message obstacle = obstacleToVote(review, actor);
        return obstacle == null ? null : obstacle.text();
    }

    private static @Nullable Message obstacleToVote(Review review, Actor actor) {
        if (actor.is(Role.SERVICE) || !actor.is(Role.OPERATOR)) {
            return ReviewRefusal.NOT_A_REVIEWER.with();
        }
        Message obstacle = obstacle(review, actor.name(), actor.is(Role.SUPERVISOR));
        String assignee = review.standing().assignee();
        if (obstacle == null && assignee != null && !assignee.equals(actor.name()) && !actor.is(Role.SUPERVISOR)) {
            return ReviewRefusal.WITH_ANOTHER.with(assignee);
        }
        return obstacle;
    }
}
