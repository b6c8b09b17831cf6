package io.sluice.storage.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sluice.database.DatabaseAddress;
import io.sluice.database.EmbeddedPostgres;
import io.sluice.testing.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseTlsTest {
    @Test
    void bothDriversTrustTheGivenAuthorityAndNoOther(@TempDir Path folder) throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/openssl")), "Skipped: there is no /usr/bin/openssl");
        Path key = folder.resolve("server.key");
        Path certificate = folder.resolve("server.crt");
        Process openssl = new ProcessBuilder(
                        "/usr/bin/openssl",
                        "req",
                        "-x509",
                        "-newkey",
                        "rsa:2048",
                        "-nodes",
                        "-subj",
                        "/CN=localhost",
                        "-addext",
                        "subjectAltName=DNS:localhost",
                        "-keyout",
                        key.toString(),
                        "-out",
                        certificate.toString())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(openssl.waitFor()).isZero();
        try (var server = EmbeddedPostgres.start(TestDatabase.binaries(), folder.resolve("postgres"), "password")) {
            var plain = new TestDatabase(server.address());
            Map.of("ssl_key_file", key, "ssl_cert_file", certificate, "ssl", "on")
                    .forEach((name, value) -> plain.execute("ALTER SYSTEM SET %s = '%s'".formatted(name, value)));
            server.crashAndRecover();
            String url = server.address().url().replace("127.0.0.1", "localhost") + "?sslmode=verify-full";

            DatabaseAddress trusting = DatabaseAddress.parse(url + "&sslrootcert=" + certificate);
            assertThat(new TestDatabase(trusting).number("SELECT 1")).isOne();
            assertThat(encrypted(trusting)).isTrue();

            assertThatThrownBy(DatabaseAddress.parse(url)::connect)
                    .isInstanceOf(SQLException.class)
                    .hasStackTraceContaining("certification path");
            assertThatThrownBy(() -> encrypted(DatabaseAddress.parse(url)))
                    .hasStackTraceContaining("certification path");
        }
    }

    private static boolean encrypted(DatabaseAddress address) {
        try (var database = new Database(address, 1)) {
            return database.readers()
                    .first("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()", Cells.reading(Cells::bool))
                    .block();
        }
    }
}
