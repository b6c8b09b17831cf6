package io.sluice.storage.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.database.DatabaseAddress;
import io.sluice.database.EmbeddedPostgres;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatabaseUrlTest {
    @Test
    void itReadsWhatPsqlDoes() {
        var address = DatabaseAddress.parse(
                "postgres://me:a%40b+c@db_1,[::1]:6432/cash?connect_timeout=9&sslrootcert=system");

        assertThat(address.url()).isEqualTo("postgresql://me:a%40b%2Bc@db_1:5432,[::1]:6432/cash");
        assertThat(address.connectTimeout()).isEqualTo(Duration.ofSeconds(9));
        assertThat(address.sslMode()).isEqualTo("verify-full");
        assertThat(DatabaseAddress.parse("postgresql://db?user=me&password=p").url())
                .isEqualTo("postgresql://me:p@db:5432/me");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            me:hidden@db/cash?options=-cx                          | cannot have options
            me:hidden@db/cash?sslmode=verify                       | sslmode as one of
            me:hidden@db/cash?target_session_attrs=standby         | target_session_attrs as one of
            me:hidden@db/cash?connect_timeout=0                    | from 1 to 999
            me:hidden@db/cash?sslmode=require&sslrootcert=system   | needs sslmode=verify-full
            me:hidden@db/cash?sslrootcert=/no/such/file            | sslrootcert that cannot be read
            me:hidden@db/cash?sslcert=pom.xml                      | sslcert and sslkey together
            me:hidden@db:70000/cash                                | a port from 1
            me:hidden%zz@db/cash                                   | must look like
            me:hidden/x@db/cash                                    | must look like
            me:1?hidden@db/cash                                    | must look like
            db/cash                                                | must look like
            """)
    void aMistakeIsNamedAndThePasswordIsNot(String url, String advice) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> DatabaseAddress.parse("postgresql://" + url))
                .withMessageContaining(advice)
                .withMessageNotContaining("hidden");
    }

    @Test
    void bothDriversPassOverASilentServerAndAStandbyAndFollowAPromotion(@TempDir Path folder) throws IOException {
        DatabaseAddress primary = TestDatabase.server().address();
        try (var silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress());
                var standby = EmbeddedPostgres.start(TestDatabase.binaries(), folder, primary.password())) {
            Files.createFile(folder.resolve("data/standby.signal"));
            standby.crashAndRecover();
            int standbyPort = standby.address().port();
            String login = "postgresql://%s:%s@".formatted(primary.user(), primary.password());
            var all = DatabaseAddress.parse(login
                    + "127.0.0.1:%d,127.0.0.1:%d,127.0.0.1:%d/postgres?connect_timeout=2"
                            .formatted(silent.getLocalPort(), standbyPort, primary.port()));
            var standbyAlone = DatabaseAddress.parse(
                    login + "127.0.0.1:" + standbyPort + "/postgres?target_session_attrs=read-write");

            assertThat(new TestDatabase(all).number("SHOW port")).isEqualTo(primary.port());
            assertThat(port(all)).isEqualTo(primary.port());
            assertThatThrownBy(standbyAlone::connect).hasMessageContaining("primary");
            assertThatThrownBy(() -> port(standbyAlone)).matches(SqlFailures::outage);

            new TestDatabase(standby.address()).execute("SELECT pg_promote()");
            assertThat(port(all)).isEqualTo(standbyPort);
        }
    }

    private static int port(DatabaseAddress address) {
        try (var database = new Database(address, 1)) {
            // A reader's session is read-only, which must not make the primary look like a standby.
            return database.readers()
                    .first("SELECT current_setting('port')::integer", Cells.reading(Cells::int4))
                    .retry(1)
                    .block();
        }
    }
}
