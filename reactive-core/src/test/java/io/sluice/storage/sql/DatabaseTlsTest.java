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
    void bothDriversTrustOnlyTheGivenAuthorityAndShowTheGivenCertificate(@TempDir Path folder) throws Exception {
        assumeTrue(Files.isExecutable(Path.of("/usr/bin/openssl")), "Skipped: there is no /usr/bin/openssl");
        Path certificate = selfSigned(folder, "localhost");
        Path key = folder.resolve("localhost.key");
        Path client = selfSigned(folder, "sluice");
        try (var server = EmbeddedPostgres.start(TestDatabase.binaries(), folder.resolve("postgres"), "password")) {
            var plain = new TestDatabase(server.address());
            Map.of("ssl_key_file", key, "ssl_cert_file", certificate, "ssl_ca_file", client, "ssl", "on")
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

            String required = url.replace("verify-full", "require");
            assertThat(encrypted(DatabaseAddress.parse(required))).isTrue();
            assertRefused(DatabaseAddress.parse(required + "&sslrootcert=" + client), "certification path");

            Files.writeString(folder.resolve("postgres/data/pg_hba.conf"), "hostssl all all 127.0.0.1/32 cert\n");
            server.crashAndRecover();
            assertRefused(trusting, "client certificate");
            DatabaseAddress known = DatabaseAddress.parse(url
                    + "&sslrootcert=%s&sslcert=%s&sslkey=%s"
                            .formatted(certificate, client, folder.resolve("sluice.key")));
            assertThat(new TestDatabase(known).number("SELECT 1")).isOne();
            assertThat(encrypted(known)).isTrue();
        }
    }

    private static void assertRefused(DatabaseAddress address, String why) {
        assertThatThrownBy(address::connect).hasStackTraceContaining(why);
        assertThatThrownBy(() -> encrypted(address)).hasStackTraceContaining(why);
    }

    /** Writes NAME.key, and returns NAME.crt. */
    private static Path selfSigned(Path folder, String name) throws Exception {
        String command = "/usr/bin/openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=# -addext subjectAltName=DNS:#"
                + " -keyout #.key -out #.crt";
        Process openssl = new ProcessBuilder(command.replace("#", name).split(" ", -1))
                .directory(folder.toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        assertThat(openssl.waitFor()).isZero();
        return folder.resolve(name + ".crt");
    }

    private static boolean encrypted(DatabaseAddress address) {
        try (var database = new Database(address, 1)) {
            return database.readers()
                    .first("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()", Cells.reading(Cells::bool))
                    .block();
        }
    }
}
