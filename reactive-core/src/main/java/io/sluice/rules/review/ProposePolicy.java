package io.sluice.rules.review;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.RepeatedRequests;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.settings.Policy;
import io.sluice.rules.settings.Settings;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An admin proposes the next policy. It takes effect once a supervisor approves it.
 *
 * @param users null to keep the users' own thresholds as they are
 * @param returnsThirdParties null to keep that as it is
 * @param key the request's idempotency key, if it has one
 */
public record ProposePolicy(
        Map<String, Policy.Thresholds> currencies,
        @Nullable Map<String, Map<String, Policy.Thresholds>> users,
        Policy.Sla sla,
        @Nullable Boolean returnsThirdParties,
        Actor actor,
        @Nullable String key,
        String remark)
        implements Command<Review> {
    public ProposePolicy(
            Map<String, Policy.Thresholds> currencies,
            @Nullable Map<String, Map<String, Policy.Thresholds>> users,
            Policy.Sla sla,
            Actor actor,
            @Nullable String key,
            String remark) {
        this(currencies, users, sla, null, actor, key, remark);
    }

    public ProposePolicy(Map<String, Policy.Thresholds> currencies, Policy.Sla sla, Actor actor, String remark) {
        this(currencies, null, sla, actor, null, remark);
    }

    /** Whether to adopt a policy. */
    public record PolicyChange(Policy policy) implements Question {
        public static final String KIND = "policy";

        @Override
        public String kind() {
            return KIND;
        }

        @Override
        public List<String> terms() {
            return policy.inWords();
        }

        @Override
        public void ended(Decision decision, Review review, Actor actor, String remark) {
            if (review.standing().state() != ReviewState.APPROVED) {
                return;
            }
            if (Settings.of(decision).policy().version() + 1 != policy.version()) {
                throw ReviewRefusal.rejection(Rejection.Code.ILLEGAL_TRANSITION, ReviewRefusal.POLICY_MOVED_ON.with());
            }
            Settings.change(
                    decision,
                    policy,
                    actor,
                    remark,
                    Map.of("review_id", review.id().toString()));
        }
    }

    @Override
    public List<Key<?>> needs() {
        return List.of();
    }

    @Override
    public Review decide(Decision decision) {
        actor.mustBe(Role.ADMIN);
        ReviewId id = Reviews.idOfProposal(decision, actor, key);
        Review first = key == null ? null : decision.find(id);
        if (first != null) {
            if (!(first.question() instanceof PolicyChange earlier
                    && earlier.policy().equals(asVersion(earlier.policy().version(), earlier.policy())))) {
                throw RepeatedRequests.keyReused("the review " + id);
            }
            return first;
        }
        Policy current = Settings.of(decision).policy();
        var change = new PolicyChange(asVersion(current.version() + 1, current));
        return Reviews.open(decision, id, Reviews.Request.secondPerson(change, actor.name(), null, Map.of()), remark);
    }

    private Policy asVersion(int version, Policy before) {
        return new Policy(
                version,
                currencies,
                users == null ? before.users() : users,
                sla,
                Objects.requireNonNullElse(returnsThirdParties, before.returnsThirdParties()));
    }
}
