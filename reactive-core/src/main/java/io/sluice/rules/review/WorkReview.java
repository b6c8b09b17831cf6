package io.sluice.rules.review;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Message;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.settings.Duty;
import io.sluice.rules.settings.Settings;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A person acts on a review.
 *
 * @param version the version that they saw; a comment needs none
 * @param assignee whom a supervisor reassigns it to
 */
public record WorkReview(
        ReviewId id, Action action, int version, @Nullable String assignee, Actor actor, String remark)
        implements Command<Review> {

    /** What can be done to a review. */
    public enum Action {
        CLAIM,
        APPROVE,
        REJECT,
        ESCALATE,
        HAND_BACK,
        REASSIGN,
        WITHDRAW,
        COMMENT
    }

    @Override
    public List<Key<?>> needs() {
        return List.of(id);
    }

    @Override
    public Review decide(Decision decision) {
        Review review = decision.getOrReject(id, () -> Rejection.notFound("review"));
        mustBeAllowed(review);
        if (action != Action.COMMENT) {
            Rejection.unlessSameVersion(version, review.standing().version());
            if (!review.standing().state().open()) {
                throw Rejection.illegal(
                        "This review is already " + review.standing().state() + ".");
            }
        }
        var draft = new ReviewDraft(decision, review);
        switch (action) {
            case CLAIM -> claim(draft, remark);
            case APPROVE -> {
                claim(draft, null);
                draft.approve(actor, remark);
            }
            case REJECT -> {
                claim(draft, null);
                draft.move(ReviewState.REJECTED, "rejected", actor, remark);
            }
            case ESCALATE -> escalate(draft);
            case HAND_BACK -> handBack(draft);
            case REASSIGN -> reassign(decision, draft);
            case WITHDRAW -> draft.move(ReviewState.WITHDRAWN, "withdrawn", actor, remark);
            case COMMENT -> draft.note("commented", actor, remark);
        }
        if (action != Action.COMMENT && !draft.review().standing().state().open()) {
            review.question().ended(decision, draft.review(), actor, remark);
        }
        return draft.review();
    }

    private void mustBeAllowed(Review review) {
        if (action == Action.WITHDRAW) {
            if (!review.brief().requester().equals(actor.name())
                    || !review.question().retractable()) {
                throw Rejection.forbidden("Only its requester withdraws a review. A Procedure is cancelled instead.");
            }
            if (actor.is(Role.SERVICE)) {
                actor.mustHave(Grant.values());
            }
            return;
        }
        actor.mustBeReviewer();
        boolean takesIt = action == Action.CLAIM || action == Action.APPROVE || action == Action.REJECT;
        if (takesIt && review.standing().state().open()) {
            Eligibility.mustBeAbleToVote(review, actor);
        }
    }

    private void claim(ReviewDraft draft, @Nullable String claimRemark) {
        if (!actor.name().equals(draft.review().standing().assignee())) {
            draft.assign(actor.name(), actor, claimRemark);
        }
    }

    private void escalate(ReviewDraft draft) {
        Review.Standing standing = draft.review().standing();
        if (standing.state() == ReviewState.ESCALATED) {
            throw Rejection.illegal("This review is already ESCALATED.");
        }
        if (standing.assignee() != null && !standing.assignee().equals(actor.name())) {
            actor.mustBe(Role.SUPERVISOR);
        }
        draft.escalate(actor, remark);
    }

    private void handBack(ReviewDraft draft) {
        if (!actor.name().equals(draft.review().standing().assignee())) {
            throw Rejection.illegal("Only the person who has a review can hand it back.");
        }
        draft.handBack(actor, remark);
    }

    private void reassign(Decision decision, ReviewDraft draft) {
        actor.mustBe(Role.SUPERVISOR);
        Duty duty = assignee == null ? null : Settings.of(decision).onDuty().get(assignee);
        if (duty == null) {
            throw Rejection.invalid("assignee", "must be a reviewer who is on duty");
        }
        Message obstacle = Eligibility.obstacle(draft.review(), duty.person(), duty.supervisor());
        if (obstacle != null) {
            throw Rejection.invalid("assignee", "cannot take it. " + obstacle.text());
        }
        draft.assign(duty.person(), actor, remark);
    }
}
