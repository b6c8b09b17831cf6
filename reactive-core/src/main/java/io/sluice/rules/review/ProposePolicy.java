package io.sluice.rules.review;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.settings.Policy;
import io.sluice.rules.settings.Settings;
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
            if (Settings.of(decision).policy().version() + 1 != policy.version()) {
                throw Rejection.illegal("The policy has changed since this was proposed. Reject it, and propose anew.");
            }
            Settings.change(decision, policy);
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
        var change = new PolicyChange(new Policy(Settings.of(decision).policy().version() + 1, currencies, sla));
        return Reviews.open(decision, Reviews.Request.secondPerson(change, actor.name(), null, Map.of()), remark);
    }
}
