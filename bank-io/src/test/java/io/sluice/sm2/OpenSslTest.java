package io.sluice.sm2;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** OpenSSL reads what Sluice writes, and the other way round. */
class OpenSslTest {
    private static final String SIGNER_ID = "distid:1234567812345678";
    private static final byte[] MESSAGE = "Pay 100.00".getBytes(UTF_8);

    @TempDir
    Path folder;

    @BeforeEach
    void needsOpenSsl() throws Exception {
        boolean capable;
        try {
            capable = openssl("version").matches("(?s)OpenSSL [3-9].*")
                    && openssl("ecparam -list_curves").contains("SM2");
        } catch (IOException missing) {
            capable = false;
        }
        assumeTrue(capable, "Skipped: there is no OpenSSL 3 with SM2 on the PATH");
        Files.write(folder.resolve("message"), MESSAGE);
    }

    @Test
    void readsOurKeysAndVerifiesOurSignatures() throws Exception {
        Sm2Identity ours = Sm2Identity.generate("sluice", Instant.now().plus(Duration.ofDays(1)));
        ours.write(folder.resolve("our.key"), folder.resolve("our.crt"));
        Files.write(folder.resolve("signature"), ours.sign(MESSAGE));
        String verify = "pkeyutl -verify -certin -inkey our.crt -rawin -digest sm3 -pkeyopt " + SIGNER_ID
                + " -sigfile signature -in ";

        assertThat(openssl("pkey -in our.key -check -noout")).contains("Key is valid");
        assertThat(openssl("pkey -in our.key -pubout")).isEqualTo(openssl("x509 -in our.crt -pubkey -noout"));
        assertThat(openssl("x509 -in our.crt -noout -text")).contains("SM2-with-SM3", "ASN1 OID: SM2");
        assertThat(openssl(verify + "message")).contains("Signature Verified Successfully");
        assertThat(openssl(verify + "our.crt")).contains("Signature Verification Failure");
    }

    @ParameterizedTest
    @ValueSource(strings = {"genpkey -algorithm SM2 -out their.key", "ecparam -name SM2 -genkey -out their.key"})
    void writesKeysAndSignaturesThatWeRead(String generate) throws Exception {
        openssl(generate);
        openssl("req -new -x509 -key their.key -sm3 -sigopt " + SIGNER_ID + " -subj /CN=bank -days 1 -out their.crt");
        openssl("pkeyutl -sign -inkey their.key -rawin -digest sm3 -pkeyopt " + SIGNER_ID
                + " -in message -out signature");

        Sm2Certificate certificate =
                Sm2Certificate.readAll(folder.resolve("their.crt")).get(0);
        Sm2Identity theirs = Sm2Identity.read(folder.resolve("their.key"), certificate);

        assertThat(certificate.signed(MESSAGE, Files.readAllBytes(folder.resolve("signature"))))
                .isTrue();
        assertThat(certificate.signed(MESSAGE, theirs.sign(MESSAGE))).isTrue();
    }

    @Test
    void aCertificateOnAnotherCurveIsRefused() throws Exception {
        openssl(
                "req -new -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout nist.key -subj /CN=bank -out nist.crt");

        assertThatThrownBy(() -> Sm2Certificate.readAll(folder.resolve("nist.crt")))
                .hasMessageContaining("not on the SM2 curve");
    }

    private String openssl(String arguments) throws IOException, InterruptedException {
        Process process = new ProcessBuilder(("openssl " + arguments).split(" "))
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();
        return output;
    }
}
