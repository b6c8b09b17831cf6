package io.sluice.rules.review;

import io.sluice.money.Money;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.settings.Policy;
import io.sluice.rules.settings.Tier;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One question put to people. */
public record Review(ReviewId id, int revision, Question question, Brief brief, Standing standing) {
    /**
     * What it was opened on. This never changes.
     *
     * @param involved who else had a hand in its subject, and so may not decide it either
     * @param facts a snapshot for the reviewer
     */
    public record Brief(
            String requester,
            List<String> involved,
            @Nullable Money amount,
            List<Concern> concerns,
            Tier tier,
            Map<String, String> facts,
            int policyVersion,
            Policy.Sla sla,
            Instant openedAt) {}

    /**
     * Where it stands.
     *
     * @param escalated only supervisors may take it
     * @param assignedAt when someone first had it
     * @param passedBy who handed it back or on; the router does not give it to them again
     * @param alarms the SLA's warnings and misses so far
     */
    public record Standing(
            ReviewState state,
            int version,
            @Nullable String assignee,
            List<String> approvers,
            List<String> passedBy,
            boolean escalated,
            List<Alarm> alarms,
            @Nullable Instant assignedAt,
            @Nullable Instant endedAt) {}

    /** What the SLA can raise, each once. */
    public enum Alarm {
        ASSIGNMENT_MISSED,
        SLA_WARNING,
        SLA_MISSED
    }

    public boolean supervisorsOnly() {
        return standing.escalated() || brief.tier() != Tier.OPERATOR;
    }

    /** Higher goes first. */
    public int risk() {
        int byTier = brief.tier().approvals() + (brief.tier() == Tier.OPERATOR ? 0 : 1);
        boolean blacklisted = brief.concerns().stream().anyMatch(Concern::blacklistHit);
        return byTier + (blacklisted ? 2 : 0) + (standing.escalated() ? 1 : 0);
    }

    /** What each line of its history says of it. {@code verify} holds its row to the last of them. */
    public Map<String, Object> terms() {
        Map<String, Object> data = new LinkedHashMap<>();
        data.put("review_id", id.toString());
        data.put("kind", question.kind());
        data.put("state", standing.state().name());
        data.put("version", standing.version());
        data.put("tier", Wire.name(brief.tier()));
        data.put("requester", brief.requester());
        data.put("concerns", brief.concerns().stream().map(Wire::name).toList());
        data.put("escalated", standing.escalated());
        data.put("question", question.terms());
        data.put("involved", brief.involved());
        for (String name : List.of("procedure_id", "user_id", "account_id", "biz_type", "channel", "transaction_id")) {
            String fact = brief.facts().get(name);
            if (fact != null) {
                data.put(name, fact);
            }
        }
        if (question.procedureId() != null) {
            data.put("procedure_id", Long.toString(question.procedureId().value()));
        }
        if (brief.amount() != null) {
            data.put("amount", brief.amount().decimal());
            data.put("ccy", brief.amount().ccy().code());
        }
        if (standing.assignee() != null) {
            data.put("assignee", standing.assignee());
        }
        return data;
    }
}
