package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.WorkReview;
import java.util.List;
import java.util.function.Function;

/** What a person's action or vote would do to a Procedure, once everyone who must agree has agreed. */
public final class Preview {
    /** Stands in for the words that the person has yet to type. */
    public static final String UNTYPED = "preview";

    private Preview() {}

    /** Rejected as the action itself would be. */
    public static DryRun<Procedure> of(Act act) {
        return rehearse(act.id(), decision -> {
            ReviewId awaiting = act.decide(decision).awaiting();
            if (awaiting != null) {
                approve(decision, decision.get(awaiting), act.actor());
            }
            return decision.get(act.id());
        });
    }

    /** Rejected as the vote itself would be. The review must be about this Procedure. */
    public static DryRun<Procedure> of(WorkReview vote, ProcedureId subject) {
        return rehearse(subject, decision -> {
            Review after = vote.decide(decision);
            if (after.standing().state().open()) {
                approve(decision, after, vote.actor());
            }
            return decision.get(subject);
        });
    }

    /** Stands in for the supervisors who have yet to sign. */
    private static void approve(Decision decision, Review review, Actor first) {
        for (Review now = review; now.standing().state().open(); ) {
            String signatory = first.name() + "\n" + now.standing().version();
            now = new WorkReview(
                            now.id(),
                            WorkReview.Action.APPROVE,
                            now.standing().version(),
                            null,
                            Actor.of(signatory, Role.SUPERVISOR),
                            UNTYPED)
                    .decide(decision);
        }
    }

    private static DryRun<Procedure> rehearse(ProcedureId id, Function<Decision, Procedure> steps) {
        return new DryRun<>(new Command<>() {
            @Override
            public List<Key<?>> needs() {
                return List.of(id);
            }

            @Override
            public Procedure decide(Decision decision) {
                return steps.apply(decision);
            }
        });
    }
}
