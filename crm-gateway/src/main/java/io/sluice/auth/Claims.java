package io.sluice.auth;

import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.security.oauth2.jwt.Jwt;

/**
 * Where a token says who its bearer is. Dots lead into nested claims, unless a claim has that whole name.
 *
 * @param subject the claim that never changes for one person, and so tells two people apart
 * @param names the claims that may hold a name to show; the first that a token has is used
 * @param roleNames what the claim {@code roles} calls a role, where that is not the role's own name
 */
public record Claims(String subject, List<String> names, String roles, Map<Role, String> roleNames) {
    public static final Claims USUAL = new Claims("sub", List.of("name", "preferred_username"), "roles", Map.of());

    private static final Pattern STORABLE = Pattern.compile("[^\\p{Cc}\\p{Cs}]{1,255}");

    @Nullable
    String subjectOf(Jwt token) {
        return text(token, subject);
    }

    @Nullable
    String nameOf(Jwt token) {
        return names.stream()
                .map(claim -> text(token, claim))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** The claim is a list, or words with spaces between. */
    Set<Role> rolesOf(Jwt token) {
        Object claim = value(token, roles);
        Collection<?> claimed = claim instanceof Collection<?> list
                ? list
                : claim instanceof String words ? List.of(words.split(" ", -1)) : List.of();
        return Arrays.stream(Role.values())
                .filter(role -> claimed.contains(roleNames.getOrDefault(role, Wire.name(role))))
                .collect(Collectors.toUnmodifiableSet());
    }

    private static @Nullable String text(Jwt token, String name) {
        return value(token, name) instanceof String text
                        && STORABLE.matcher(text).matches()
                ? text
                : null;
    }

    private static @Nullable Object value(Jwt token, String name) {
        Object claim = token.getClaims().get(name);
        if (claim == null) {
            claim = token.getClaims();
            for (String step : name.split("\\.", -1)) {
                claim = claim instanceof Map<?, ?> nested ? nested.get(step) : null;
            }
        }
        return claim;
    }
}
