package io.sluice.auth;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtAudienceValidator;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.NimbusReactiveJwtDecoder;
import reactor.core.publisher.Mono;

/** Checks a token's signature, issuer, audience and expiry, and reads its name and roles. */
public final class Tokens {
    public static final String USUAL_ROLES_CLAIM = "roles";

    private static final Logger LOG = LoggerFactory.getLogger(Tokens.class);

    private final NimbusReactiveJwtDecoder decoder;
    private final String rolesClaim;
    private final Map<Role, String> roleNames;

    /** A service sends the same token with every request. Only valid ones are kept, and only briefly. */
    private final Cache<String, Bearer> checked = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();

    Tokens(
            NimbusReactiveJwtDecoder decoder,
            String issuer,
            String audience,
            String rolesClaim,
            Map<Role, String> roleNames) {
        decoder.setJwtValidator(new DelegatingOAuth2TokenValidator<>(
                new JwtTimestampValidator(), new JwtIssuerValidator(issuer), new JwtAudienceValidator(audience)));
        this.decoder = decoder;
        this.rolesClaim = rolesClaim;
        this.roleNames = roleNames;
    }

    /**
     * Tokens from an OIDC provider. Its keys are fetched when they are first needed, and again when old or for an unknown key id.
     *
     * @param roleNames what the claim calls a role, where that is not the role's own name
     */
    public static Tokens fromProvider(
            String issuer, String jwkSetUri, String audience, String rolesClaim, Map<Role, String> roleNames) {
        var decoder = new NimbusReactiveJwtDecoder(new ProviderKeys(jwkSetUri)::verify);
        return new Tokens(decoder, issuer, audience, rolesClaim, roleNames);
    }

    Mono<Bearer> check(String token) {
        Bearer known = checked.getIfPresent(token);
        Mono<Bearer> bearer = known != null
                ? Mono.just(known)
                : Mono.defer(() -> decoder.decode(token))
                        .map(this::bearer)
                        .doOnNext(valid -> checked.put(token, valid))
                        .onErrorMap(failure -> !(failure instanceof Rejection), Tokens::explain);
        return bearer.filter(valid -> valid.expiresAt().isAfter(Instant.now()))
                .switchIfEmpty(Mono.error(() -> unauthenticated("The token has expired.")));
    }

    static Rejection unauthenticated(String why) {
        return new Rejection(Rejection.Code.UNAUTHENTICATED, HttpHeaders.AUTHORIZATION, why);
    }

    private static Rejection explain(Throwable failure) {
        if (failure instanceof BadJwtException || failure instanceof IllegalArgumentException) {
            return unauthenticated("The token is malformed, expired, or not signed and issued for this Sluice.");
        }
        LOG.warn("A token could not be checked: {}", failure.getMessage());
        return Rejection.unavailable("The identity provider's keys could not be fetched.");
    }

    private Bearer bearer(Jwt token) {
        String name = token.getSubject();
        Instant expiresAt = token.getExpiresAt();
        if (name == null || expiresAt == null || !storable(name) || name.equals(Actor.SYSTEM.name())) {
            throw unauthenticated("The token needs an expiry, and a subject other than \"system\".");
        }
        Collection<?> claimed = claimedRoles(token);
        Set<Role> roles = Arrays.stream(Role.values())
                .filter(role -> claimed.contains(roleNames.getOrDefault(role, Wire.name(role))))
                .collect(Collectors.toUnmodifiableSet());
        if (roles.isEmpty()) {
            throw Rejection.forbidden("The token's claim " + rolesClaim + " names no role of Sluice.");
        }
        return new Bearer(new Actor(name, roles), expiresAt);
    }

    private static boolean storable(String name) {
        return name.matches("[^\\p{Cc}\\p{Cs}]{1,255}");
    }

    /** A list, or words with spaces between. Dots lead into nested claims, unless a claim has that whole name. */
    private Collection<?> claimedRoles(Jwt token) {
        Object claim = token.getClaims().get(rolesClaim);
        if (claim == null) {
            claim = token.getClaims();
            for (String step : rolesClaim.split("\\.", -1)) {
                claim = claim instanceof Map<?, ?> nested ? nested.get(step) : null;
            }
        }
        return claim instanceof Collection<?> list
                ? list
                : claim instanceof String words ? List.of(words.split(" ", -1)) : List.of();
    }
}
