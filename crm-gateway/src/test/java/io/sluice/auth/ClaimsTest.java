package io.sluice.auth;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Role;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.springframework.security.oauth2.jwt.Jwt;

class ClaimsTest {
    private final Jwt token = Jwt.withTokenValue("token")
            .header("alg", "none")
            .subject("6f1c")
            .claim("preferred_username", "login")
            .claim("staff", Map.of("number", "E17", "shown", "Line\nbreak"))
            .build();

    @Test
    void theSubjectAndTheNameComeFromTheClaimsThatAreSet() {
        var nested = new Claims("staff.number", List.of("staff.shown"), "roles", Map.of());

        assertThat(List.of(Claims.USUAL.subjectOf(token), Claims.USUAL.nameOf(token)))
                .containsExactly("6f1c", "login");
        assertThat(nested.subjectOf(token)).isEqualTo("E17");
        assertThat(nested.nameOf(token)).as("text that could forge a line").isNull();
    }

    @Test
    void onceOneServiceIsListedTheOthersOnlyRead() {
        Actor trading = Actor.of("trading", Role.SERVICE);
        var listed = new Services(Map.of("risk", Set.of(Grant.CREDIT)), Set.of());

        assertThat(Services.UNLISTED.withGrants(trading).grants())
                .containsExactlyInAnyOrder(Grant.ACCOUNTS, Grant.DEPOSITS, Grant.WITHDRAWALS, Grant.PAYMENTS);
        assertThat(listed.withGrants(trading).grants()).isEmpty();
        assertThat(listed.withGrants(Actor.of("risk", Role.SERVICE)).grants()).containsExactly(Grant.CREDIT);
        assertThat(listed.withGrants(Actor.of("risk", Role.SUPERVISOR)).grants())
                .isEmpty();
    }
}
