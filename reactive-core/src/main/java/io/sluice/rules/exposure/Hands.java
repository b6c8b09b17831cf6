package io.sluice.rules.exposure;

import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.procedure.ProcedureId;
import java.util.Set;

/** Names the people who have had a hand in a Procedure: they created it, acted on it, or voted in one of its reviews. */
public record Hands(ProcedureId id) implements Key<Set<String>> {
    /** Nobody closes a case about their own action. */
    public void mustNotInclude(Decision decision, Actor actor) {
        Set<String> people = decision.find(this);
        if (people != null && people.contains(actor.name())) {
            throw Rejection.forbidden("You had a hand in Procedure " + id + ", so someone else must close its case.");
        }
    }
}
