package io.sluice.rules.review;

import io.sluice.money.Money;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.settings.Policy;
import io.sluice.rules.settings.Settings;
import io.sluice.rules.settings.Tier;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Opening and withdrawing reviews, for the rules that need them. */
public final class Reviews {
    private Reviews() {}

    /** The terms on which a review is asked for. */
    public record Request(
            Question question,
            String requester,
            List<String> involved,
            @Nullable Money amount,
            Set<Concern> concerns,
            Tier tier,
            Map<String, String> facts) {
        public Request(
                Question question,
                String requester,
                @Nullable Money amount,
                Set<Concern> concerns,
                Tier tier,
                Map<String, String> facts) {
            this(question, requester, List.of(), amount, concerns, tier, facts);
        }

        /** For something that one supervisor, other than the person who asks, must approve. */
        public static Request secondPerson(
                Question question, String requester, @Nullable Money amount, Map<String, String> facts) {
            return new Request(question, requester, amount, Set.of(Concern.SECOND_PERSON), Tier.SUPERVISOR, facts);
        }
    }

    public static Review open(Decision decision, Request request, @Nullable String remark) {
        return open(decision, new ReviewId(decision.newUuid()), request, remark);
    }

    /** The id of the review that a proposal opens. Under an idempotency key it is always the same, so a repeat finds the first. */
    public static ReviewId idOfProposal(Decision decision, Actor actor, @Nullable String key) {
        return new ReviewId(key == null ? decision.newUuid() : RepeatedRequests.id("proposal", actor.name(), key));
    }

    public static Review open(Decision decision, ReviewId id, Request request, @Nullable String remark) {
        Policy policy = Settings.of(decision).policy();
        var brief = new Review.Brief(
                request.requester(),
                request.involved(),
                request.amount(),
                request.concerns().stream().sorted().toList(),
                request.tier(),
                new TreeMap<>(request.facts()),
                policy.version(),
                policy.sla(),
                decision.now());
        var nothingYet =
                new Review.Standing(ReviewState.PENDING, 0, null, List.of(), List.of(), false, List.of(), null, null);
        var draft = new ReviewDraft(decision, new Review(id, 0, request.question(), brief, nothingYet));
        draft.move(ReviewState.PENDING, "opened", Actor.of(request.requester()), remark);
        return draft.review();
    }

    /** Its subject was cancelled or has changed. */
    public static void withdraw(Decision decision, ReviewId id, String why) {
        Review review = decision.get(id);
        if (review.standing().state().open()) {
            new ReviewDraft(decision, review).move(ReviewState.WITHDRAWN, "withdrawn", Actor.SYSTEM, why);
        }
    }
}
