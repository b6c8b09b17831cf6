package io.sluice.auth;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Role;
import java.util.Map;
import java.util.Set;

/**
 * What each service may do.
 *
 * @param listed the setting {@code sluice.services}: grants by subject
 * @param trusted subjects that have every grant unless they are listed. Only the demo has one.
 */
public record Services(Map<String, Set<Grant>> listed, Set<String> trusted) {
    static final Services UNLISTED = new Services(Map.of(), Set.of());

    /** People have no grants, whatever is listed under their name. */
    public Actor withGrants(Actor actor) {
        if (!actor.is(Role.SERVICE)) {
            return actor;
        }
        Set<Grant> unlisted = trusted.contains(actor.name()) ? Grant.ALL : listed.isEmpty() ? Grant.USUAL : Set.of();
        return new Actor(actor.name(), actor.roles(), listed.getOrDefault(actor.name(), unlisted));
    }
}
