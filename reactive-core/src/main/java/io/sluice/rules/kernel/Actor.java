package io.sluice.rules.kernel;

import io.sluice.decision.Rejection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Who is acting.
 *
 * @param name their token's subject, which is what tells one person from another
 * @param grants what they may do as a service
 */
public record Actor(String name, Set<Role> roles, Set<Grant> grants) {
    public static final Actor SYSTEM = new Actor("system", Set.of());

    /** A service has the usual grants. */
    public Actor(String name, Set<Role> roles) {
        this(name, roles, roles.contains(Role.SERVICE) ? Grant.USUAL : Set.of());
    }

    public static Actor service(String name, Set<Grant> grants) {
        return new Actor(name, Set.of(Role.SERVICE), grants);
    }

    public static Actor of(String name, Role... roles) {
        return new Actor(name, Set.copyOf(List.of(roles)));
    }

    /** A supervisor is also an operator. */
    public boolean is(Role role) {
        return roles.contains(role) || (role == Role.OPERATOR && roles.contains(Role.SUPERVISOR));
    }

    public void mustBe(Role role) {
        if (!is(role)) {
            throw Rejection.forbidden("This needs the role " + Wire.name(role) + ".");
        }
    }

    /** It must be a service with at least one of these. */
    public void mustHave(Grant... any) {
        mustBe(Role.SERVICE);
        for (Grant grant : any) {
            if (grants.contains(grant)) {
                return;
            }
        }
        String needed = Stream.of(any).map(Wire::name).collect(Collectors.joining(" or "));
        throw Rejection.forbidden(
                "This needs the grant %s, which sluice.services does not give to %s.".formatted(needed, name));
    }

    public void mustBeReviewer() {
        if (is(Role.SERVICE)) {
            throw Rejection.forbidden("Services never review.");
        }
        mustBe(Role.OPERATOR);
    }
}
