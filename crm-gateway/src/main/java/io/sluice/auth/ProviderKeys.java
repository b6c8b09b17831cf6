package io.sluice.auth;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.KeySourceException;
import com.nimbusds.jose.jwk.JWK;
import com.nimbusds.jose.jwk.JWKMatcher;
import com.nimbusds.jose.jwk.JWKSelector;
import com.nimbusds.jose.jwk.source.JWKSource;
import com.nimbusds.jose.jwk.source.JWKSourceBuilder;
import com.nimbusds.jose.jwk.source.RateLimitReachedException;
import com.nimbusds.jose.proc.BadJOSEException;
import com.nimbusds.jose.proc.JWSVerificationKeySelector;
import com.nimbusds.jose.proc.SecurityContext;
import com.nimbusds.jose.util.DefaultResourceRetriever;
import com.nimbusds.jwt.JWT;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.proc.DefaultJWTProcessor;
import java.net.MalformedURLException;
import java.net.URI;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.springframework.security.oauth2.jwt.BadJwtException;
import org.springframework.security.oauth2.jwt.JwtException;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/**
 * Checks signatures with an OIDC provider's published keys. Spring's own key source keeps a withdrawn key until a new
 * one is seen, and fetches once for every token with a made-up key id. Nimbus's does neither.
 */
final class ProviderKeys {
    private static final Duration FETCH_TIMEOUT = Duration.ofSeconds(3);
    private static final int MAX_BYTES = 1 << 20;
    private static final Duration KEPT = Duration.ofMinutes(5);
    private static final Duration KEPT_THROUGH_OUTAGE = Duration.ofHours(1);

    /** Nimbus allows two fetches in this time. */
    private static final Duration BETWEEN_FETCHES = Duration.ofSeconds(10);

    private final JWKSource<SecurityContext> published;
    private final DefaultJWTProcessor<SecurityContext> signatures = new DefaultJWTProcessor<>();

    ProviderKeys(String jwkSetUri) {
        int timeout = (int) FETCH_TIMEOUT.toMillis();
        published = JWKSourceBuilder.create(url(jwkSetUri), new DefaultResourceRetriever(timeout, timeout, MAX_BYTES))
                .cache(KEPT.toMillis(), 2L * timeout)
                .refreshAheadCache(false)
                .rateLimited(BETWEEN_FETCHES.toMillis())
                .outageTolerant(KEPT_THROUGH_OUTAGE.toMillis())
                .build();
        Set<JWSAlgorithm> asymmetric = new HashSet<>(JWSAlgorithm.Family.RSA);
        asymmetric.addAll(List.of(JWSAlgorithm.ES256, JWSAlgorithm.ES384, JWSAlgorithm.ES512));
        signatures.setJWSKeySelector(new JWSVerificationKeySelector<>(asymmetric, this::select));
        // Providers differ in the type that they give, and the claims are checked afterwards.
        signatures.setJWSTypeVerifier((type, context) -> {});
        signatures.setJWTClaimsSetVerifier((claims, context) -> {});
    }

    Mono<JWTClaimsSet> verify(JWT token) {
        return Mono.fromCallable(() -> claims(token)).subscribeOn(Schedulers.boundedElastic());
    }

    private JWTClaimsSet claims(JWT token) {
        try {
            return signatures.process(token, null);
        } catch (KeySourceException e) {
            throw new JwtException(Objects.toString(e.getMessage(), "The last fetch of the keys failed"), e);
        } catch (BadJOSEException | JOSEException e) {
            throw new BadJwtException("The signature does not hold", e);
        }
    }

    private List<JWK> select(JWKSelector wanted, SecurityContext context) throws KeySourceException {
        try {
            return published.get(wanted, context);
        } catch (RateLimitReachedException e) {
            // They were fetched a moment ago, so those are the keys. This throws in turn if there are none.
            return wanted.select(new com.nimbusds.jose.jwk.JWKSet(
                    published.get(new JWKSelector(new JWKMatcher.Builder().build()), context)));
        }
    }

    private static java.net.URL url(String text) {
        try {
            if (text.matches("https?://.+")) {
                return URI.create(text).toURL();
            }
            throw new MalformedURLException();
        } catch (MalformedURLException | IllegalArgumentException e) {
            throw new IllegalArgumentException("sluice.auth.jwk-set-uri must be an http or https URL", e);
        }
    }
}
