package io.sluice.auth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.JWSAlgorithm;
import com.nimbusds.jose.JWSHeader;
import com.nimbusds.jose.crypto.ECDSASigner;
import com.nimbusds.jose.jwk.Curve;
import com.nimbusds.jose.jwk.ECKey;
import com.nimbusds.jose.jwk.JWKSet;
import com.nimbusds.jose.jwk.gen.ECKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import com.nimbusds.jwt.PlainJWT;
import com.nimbusds.jwt.SignedJWT;
import io.sluice.decision.Rejection;
import io.sluice.keys.Secret;
import io.sluice.rules.kernel.Wire;
import io.sluice.servers.Endpoint;
import io.sluice.testing.Rig;
import java.io.IOException;
import java.time.Instant;
import java.util.UUID;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import reactor.core.publisher.Mono;

class ProviderKeysTest {
    private final Endpoint provider = new Endpoint();
    private final Tokens tokens = Tokens.fromProvider("provider", provider.url() + "/keys", "cash", Claims.USUAL);

    ProviderKeysTest() throws IOException {}

    @AfterEach
    void stop() {
        provider.close();
    }

    @Test
    void aNewKeyIsTakenUpAndAWithdrawnOneStopsCounting() throws JOSEException {
        ECKey old = publish("old");
        assertThat(verdict(token(old))).isEqualTo("valid");

        ECKey current = publish("new");
        assertThat(verdict(token(current))).isEqualTo("valid");
        assertThat(verdict(token(old))).isEqualTo("unauthenticated");
    }

    @Test
    void unknownKeysDoNotEachCostTheProviderAFetch() throws JOSEException {
        ECKey key = publish("known");
        for (int n = 0; n < 30; n++) {
            assertThat(verdict(token(
                            new ECKeyGenerator(Curve.P_256).keyID("other" + n).generate())))
                    .isEqualTo("unauthenticated");
        }
        assertThat(provider.calls("/keys")).hasSizeLessThan(10);
        assertThat(verdict(token(key))).isEqualTo("valid");
        assertThat(verdict(new PlainJWT(claims()).serialize())).isEqualTo("unauthenticated");
        assertThat(verdict(new SharedSecret(Secret.random())
                        .issue(Rig.ADMIN, Instant.now().plusSeconds(60))))
                .isEqualTo("unauthenticated");
    }

    @Test
    void aProviderThatIsDownIsNoFaultOfTheTokenAndKnownKeysOutlastIt() throws JOSEException {
        ECKey key = publish("known");
        provider.status = (path, body) -> 500;
        assertThat(verdict(token(key))).isEqualTo("unavailable");

        provider.status = (path, body) -> 200;
        assertThat(verdict(token(key))).isEqualTo("valid");
        provider.close();
        assertThat(verdict(token(key))).isEqualTo("valid");
    }

    @Test
    void aGenuineTokenForAnotherAudienceIsToldSo() throws JOSEException {
        String token = token(publish("key"));
        Tokens other = Tokens.fromProvider("provider", provider.url() + "/keys", "sluice", Claims.USUAL);

        assertThatThrownBy(() -> other.check(token).block())
                .hasMessage("The token's audience (aud) lacks sluice. Have the provider add it.");
    }

    private ECKey publish(String id) throws JOSEException {
        ECKey key = new ECKeyGenerator(Curve.P_256).keyID(id).generate();
        provider.answer = new JWKSet(key).toString();
        return key;
    }

    private String verdict(String token) {
        return tokens.check(token)
                .thenReturn("valid")
                .onErrorResume(Rejection.class, rejection -> Mono.just(Wire.name(rejection.code())))
                .block();
    }

    private static String token(ECKey key) throws JOSEException {
        var token = new SignedJWT(
                new JWSHeader.Builder(JWSAlgorithm.ES256).keyID(key.getKeyID()).build(), claims());
        token.sign(new ECDSASigner(key));
        return token.serialize();
    }

    private static JWTClaimsSet claims() {
        return new JWTClaimsSet.Builder()
                .subject(UUID.randomUUID().toString())
                .issuer("provider")
                .audience("cash")
                .claim("roles", "viewer")
                .claim("exp", Instant.now().getEpochSecond() + 600)
                .build();
    }
}
