package io.sluice.review;

import io.sluice.decision.Actor;
import io.sluice.decision.AuditEntry;
import io.sluice.decision.Command;
import io.sluice.decision.Decision;
import io.sluice.decision.Key;
import io.sluice.decision.Rejection;
import io.sluice.decision.Role;
import java.util.List;
import java.util.Map;

/** An admin proposes the next policy. It takes effect once a supervisor approves it. */
public record ProposePolicy(Map<String, Policy.Thresholds> currencies, Policy.Sla sla, Actor actor, String remark)
        implements Command<Review> {

    /** Whether to adopt a policy. */
    public record PolicyChange(Policy policy) implements Question {
        public static final String KIND = "policy";

        @Override
        public String kind() {
            return KIND;
        }

        @Override
        public void ended(Decision decision, Review review, Actor actor, String remark) {
            if (review.standing().state() != ReviewState.APPROVED) {
                return;
            }
            if (decision.settings().policy().version() + 1 != policy.version()) {
                throw Rejection.illegal("The policy has changed since this was proposed. Reject it, and propose anew.");
            }
            decision.change(policy);
            decision.add(new AuditEntry(
                    AuditEntry.Topic.SETTING,
                    "policy",
                    "changed",
                    actor.name(),
                    remark,
                    decision.now(),
                    Map.of("version", policy.version(), "review_id", review.id().toString())));
        }
    }

    @Override
    public List<Key<?>> needs() {
        return List.of();
    }

    @Override
    public Review decide(Decision decision) {
        actor.mustBe(Role.ADMIN);
        var change = new PolicyChange(new Policy(decision.settings().policy().version() + 1, currencies, sla));
        return Reviews.open(decision, Reviews.Request.secondPerson(change, actor.name(), null, Map.of()), remark);
    }
}
