package io.sluice.rules.exposure;

import static java.util.Objects.requireNonNullElse;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.review.ReviewId;
import java.util.Set;
import java.util.UUID;

/** Names the people who have had a hand in a Procedure: they created it, acted on it, or voted in one of its reviews. */
public record Hands(ProcedureId id) implements Key<Set<String>> {
    /** Nobody closes a case about their own action. */
    public void mustNotInclude(Decision decision, Actor actor) {
        if (include(decision, actor.name())) {
            throw Rejection.forbidden("You had a hand in Procedure " + id + ", so someone else must close its case.");
        }
    }

    /** What was loaded lacks whatever this very batch has done, so that is looked at too. */
    boolean include(Decision decision, String person) {
        return requireNonNullElse(decision.find(this), Set.of()).contains(person)
                || decision.earlier(Flow.class).stream()
                        .anyMatch(flow -> flow.procedureId() == id.value()
                                && flow.operator().equals(person))
                || decision.earlier(AuditEntry.class).stream()
                        .anyMatch(entry -> entry.operator().equals(person) && isVote(decision, entry));
    }

    private boolean isVote(Decision decision, AuditEntry entry) {
        if (entry.topic() != AuditEntry.Topic.REVIEW
                || !Set.of("approved", "rejected").contains(entry.action())) {
            return false;
        }
        ProcedureRef about = decision.get(new ReviewId(UUID.fromString(entry.subjectId())))
                .question()
                .procedureId();
        return about != null && about.value() == id.value();
    }
}
