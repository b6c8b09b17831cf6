package io.sluice.auth;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.sluice.decision.Rejection;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Grant;
import io.sluice.rules.kernel.Role;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.http.HttpHeaders;
import org.springframework.security.oauth2.core.DelegatingOAuth2TokenValidator;
import org.springframework.security.oauth2.core.OAuth2Error;
import org.springframework.security.oauth2.core.OAuth2ErrorCodes;
import org.springframework.security.oauth2.core.OAuth2TokenValidator;
import org.springframework.security.oauth2.core.OAuth2TokenValidatorResult;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.Jwt;
import org.springframework.security.oauth2.jwt.JwtAudienceValidator;
import org.springframework.security.oauth2.jwt.JwtIssuerValidator;
import org.springframework.security.oauth2.jwt.JwtTimestampValidator;
import org.springframework.security.oauth2.jwt.JwtValidationException;
import org.springframework.security.oauth2.jwt.NimbusReactiveJwtDecoder;
import reactor.core.publisher.Mono;

/** Checks a token's signature, issuer, audience and expiry, and reads its name and roles. */
public final class Tokens {
    public static final String USUAL_ROLES_CLAIM = "roles";

    private static final Logger LOG = LoggerFactory.getLogger(Tokens.class);

    private final NimbusReactiveJwtDecoder decoder;
    private final Claims claims;
    private final Services services;

    /** A service sends the same token with every request. Only valid ones are kept, and only briefly. */
    private final Cache<String, Bearer> checked = Caffeine.newBuilder()
            .maximumSize(10_000)
            .expireAfterWrite(Duration.ofMinutes(1))
            .build();

    Tokens(NimbusReactiveJwtDecoder decoder, String issuer, String audience, Claims claims) {
        this(decoder, claims, Services.UNLISTED);
        decoder.setJwtValidator(new DelegatingOAuth2TokenValidator<>(
                saying(new JwtTimestampValidator(), "The token has expired, or is not valid yet."),
                saying(new JwtIssuerValidator(issuer), "The token's issuer (iss) is not " + issuer + "."),
                saying(
                        new JwtAudienceValidator(audience),
                        "The token's audience (aud) lacks " + audience + ". Have the provider add it.")));
    }

    private Tokens(NimbusReactiveJwtDecoder decoder, Claims claims, Services services) {
        this.decoder = decoder;
        this.claims = claims;
        this.services = services;
    }

    /**
     * Tokens from an OIDC provider. Its keys are fetched when they are first needed, and again when old or for an unknown key id.
     */
    public static Tokens fromProvider(String issuer, String jwkSetUri, String audience, Claims claims) {
        var decoder = new NimbusReactiveJwtDecoder(new ProviderKeys(jwkSetUri)::verify);
        return new Tokens(decoder, issuer, audience, claims);
    }

    /** The same tokens, for a deployment that lists these services. */
    public Tokens granting(Map<String, Set<Grant>> listed) {
        return new Tokens(decoder, claims, new Services(listed, services.trusted()));
    }

    /** The same tokens, where this service has every grant without being listed. */
    public Tokens trusting(String service) {
        return new Tokens(decoder, claims, new Services(services.listed(), Set.of(service)));
    }

    public Services services() {
        return services;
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

    private static OAuth2TokenValidator<Jwt> saying(OAuth2TokenValidator<Jwt> check, String fault) {
        var failed = OAuth2TokenValidatorResult.failure(new OAuth2Error(OAuth2ErrorCodes.INVALID_TOKEN, fault, null));
        return token -> check.validate(token).hasErrors() ? failed : OAuth2TokenValidatorResult.success();
    }

    private static Rejection explain(Throwable failure) {
        // Its signature holds, so whoever set the provider up is told what to put right.
        if (failure instanceof JwtValidationException invalid) {
            return unauthenticated(invalid.getErrors().stream()
                    .map(OAuth2Error::getDescription)
                    .collect(Collectors.joining(" ")));
        }
        if (failure instanceof BadJwtException || failure instanceof IllegalArgumentException) {
            return unauthenticated("The token is malformed, or not signed with a key that this Sluice trusts.");
        }
        LOG.warn("A token could not be checked: {}", failure.getMessage());
        return Rejection.unavailable("The identity provider's keys could not be fetched.");
    }

    private Bearer bearer(Jwt token) {
        String name = claims.subjectOf(token);
        Instant expiresAt = token.getExpiresAt();
        if (name == null || expiresAt == null || name.equals(Actor.SYSTEM.name())) {
            throw unauthenticated("The token needs an expiry, and a subject other than \"system\" in its claim "
                    + claims.subject() + ".");
        }
        Set<Role> roles = claims.rolesOf(token);
        if (roles.isEmpty()) {
            throw Rejection.forbidden("The token's claim " + claims.roles() + " names no role of Sluice.");
        }
        return new Bearer(services.withGrants(new Actor(name, roles)), claims.nameOf(token), expiresAt);
    }
}
