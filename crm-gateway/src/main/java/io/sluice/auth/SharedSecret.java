package io.sluice.auth;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.MACSigner;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.SignedJWT;
import io.sluice.keys.Secret;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Wire;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.security.oauth2.jwt.NimbusReactiveJwtDecoder;

/** Tokens that Sluice signs itself, with HS256: for the demo, and for a deployment with no OIDC provider. */
public record SharedSecret(Secret secret) {
    private static final String NAME = "sluice";

    public String issue(Actor actor, Instant expiresAt) {
        return issue(actor, null, expiresAt);
    }

    public String issue(Actor actor, @Nullable String displayName, Instant expiresAt) {
        var claims = new JWTClaimsSet.Builder()
                .issuer(NAME)
                .audience(NAME)
                .subject(actor.name())
                .claim("name", displayName)
                .claim(
                        Tokens.USUAL_ROLES_CLAIM,
                        actor.roles().stream().map(Wire::name).sorted().toList())
                .claim("exp", expiresAt.getEpochSecond())
                .build();
        try {
            var token = new SignedJWT(new JWSHeader(JWSAlgorithm.HS256), claims);
            token.sign(new MACSigner(secret.forAlgorithm("HmacSHA256")));
            return token.serialize();
        } catch (JOSEException e) {
            throw new IllegalStateException(e);
        }
    }

    public Tokens tokens() {
        var decoder = NimbusReactiveJwtDecoder.withSecretKey(secret.forAlgorithm("HmacSHA256"))
                .build();
        return new Tokens(decoder, NAME, NAME, Claims.USUAL);
    }
}
