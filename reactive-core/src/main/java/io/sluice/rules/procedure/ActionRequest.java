package io.sluice.rules.procedure;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.review.Concern;
import io.sluice.rules.review.Question;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.ReviewState;
import io.sluice.rules.review.Reviews;
import io.sluice.rules.settings.Tier;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An action as it was asked for. If it needs a second person, this is the question put to them. */
public record ActionRequest(
        ProcedureId procedureId,
        Action action,
        int version,
        @Nullable String transferRef,
        String requester,
        String remark)
        implements Question {

    public static final String KIND = "action";

    @Override
    public String kind() {
        return KIND;
    }

    @Override
    public List<String> terms() {
        return List.of(Wire.name(action), "version " + version, "by " + requester, "reference " + transferRef);
    }

    @Override
    public void ended(Decision decision, Review review, Actor actor, String voteRemark) {
        Draft draft = Draft.of(decision, decision.get(procedureId));
        draft.progress().actionReview = null;
        if (review.standing().state() == ReviewState.APPROVED) {
            Rejection.unlessSameVersion(version, draft.version());
            perform(draft, review.id());
        }
        draft.save();
    }

    /** Opens its review. Asking the same again returns that review, and counts for nothing. */
    ReviewId ask(Draft draft) {
        ReviewId open = draft.progress().actionReview;
        if (open != null) {
            if (draft.decision().get(open).question().equals(this)) {
                return open;
            }
            throw waitsIn(open);
        }
        draft.lifecycle().prepare(draft, action);
        draft.lifecycle().mustBeSafe(draft, action.trigger());
        Map<String, String> facts = Confirmation.facts(draft);
        facts.put("state", draft.state().label());
        // A customer's wish to cancel says nothing of whether it was paid, so whoever may have paid it is still alone.
        List<String> involved = action == Action.CANCEL ? draft.lifecycle().mayHavePaid(draft) : List.of();
        var request = new Reviews.Request(
                this,
                requester,
                involved,
                draft.terms().amount(),
                Set.of(Concern.SECOND_PERSON),
                Tier.SUPERVISOR,
                facts);
        ReviewId review = Reviews.open(draft.decision(), request, remark).id();
        draft.progress().actionReview = review;
        return review;
    }

    void perform(Draft draft, @Nullable ReviewId approvedIn) {
        draft.lifecycle().prepare(draft, action);
        if (!draft.lifecycle().perform(draft, action, transferRef, new Draft.Cause(requester, remark, approvedIn))) {
            throw Rejection.illegal(Wire.name(action) + " is no longer allowed in "
                    + draft.state().label() + ".");
        }
    }

    /** Any action withdraws the request that waits, which would let one person or service overrule another unseen. */
    static void mustNotBeOverruled(Draft draft, Action action) {
        ReviewId waiting = draft.progress().actionReview;
        if (waiting != null && !action.onlyStops()) {
            throw waitsIn(waiting);
        }
    }

    private static Rejection waitsIn(ReviewId review) {
        return Rejection.illegal("Another action waits for approval in review " + review + ". Decide that first.");
    }

    /** What the requester saw no longer holds. */
    public static void withdraw(Draft draft, String why) {
        ReviewId review = draft.progress().actionReview;
        if (review != null) {
            draft.progress().actionReview = null;
            Reviews.withdraw(draft.decision(), review, why);
        }
    }
}
