package io.sluice.rules.kernel;

import io.sluice.decision.Rejection;
import java.util.List;
import java.util.Set;

/** Who is acting. The name comes from their token, and is what tells one person from another. */
public record Actor(String name, Set<Role> roles) {
    public static final Actor SYSTEM = new Actor("system", Set.of());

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

    public void mustBeReviewer() {
        if (is(Role.SERVICE)) {
            throw Rejection.forbidden("Services never review.");
        }
        mustBe(Role.OPERATOR);
    }
}
