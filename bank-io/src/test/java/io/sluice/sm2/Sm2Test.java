package io.sluice.sm2;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.bouncycastle.asn1.gm.GMNamedCurves;
import org.bouncycastle.crypto.params.ECDomainParameters;
import org.bouncycastle.crypto.params.ECPrivateKeyParameters;
import org.bouncycastle.crypto.params.ECPublicKeyParameters;
import org.bouncycastle.util.test.FixedSecureRandom;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Against the published vectors, and against signatures whose r or s starts with a zero byte. */
class Sm2Test {
    private static final JsonNode VECTORS =
            new JsonMapper().readTree(Sm2Test.class.getResourceAsStream("sm-vectors.json"));
    private static final ECDomainParameters CURVE = new ECDomainParameters(GMNamedCurves.getByName("sm2p256v1"));

    static Stream<JsonNode> signatures() {
        return Stream.concat(
                Stream.of(VECTORS.get("sm2_signature")),
                VECTORS.at("/sm2_leading_zero_cases/cases").valueStream());
    }

    static Stream<JsonNode> digests() {
        return VECTORS.get("sm3").valueStream();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("signatures")
    void signsAndVerifiesAsTheVectorSays(JsonNode vector) {
        byte[] message = vector.get("message_ascii").asString().getBytes(UTF_8);
        var privateKey = new ECPrivateKeyParameters(new BigInteger(1, bytes(vector, "d")), CURVE);
        var publicKey = new ECPublicKeyParameters(CURVE.getCurve().decodePoint(bytes(vector, "public_key")), CURVE);
        byte[] signature = bytes(vector, "signature_der");

        assertThat(Sm2.sign(Sm2.signer(privateKey, new FixedSecureRandom(bytes(vector, "k"))), message))
                .isEqualTo(signature);
        assertThat(Sm2.verify(publicKey, message, signature)).isTrue();
        assertThat(Sm2.verify(publicKey, "another message".getBytes(UTF_8), signature))
                .isFalse();
        assertThat(Sm2.verify(publicKey, message, bytes(vector, "signature_raw")))
                .isFalse();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("digests")
    void digestsAsTheVectorSays(JsonNode vector) {
        assertThat(Sm2.digest(bytes(vector, "message"))).isEqualTo(bytes(vector, "digest"));
    }

    private static byte[] bytes(JsonNode vector, String field) {
        return HexFormat.of().parseHex(vector.get(field).asString());
    }
}
