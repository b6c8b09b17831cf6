package io.sluice.storage.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.sluice.backoffice.audit.Verifier;
import io.sluice.channel.ChannelConfig;
import io.sluice.database.DatabaseAddress;
import io.sluice.database.Migrations;
import io.sluice.testing.Installed;
import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PgBouncerTest {
    private static final String TIME_OUTS = """
            SELECT concat_ws(' ', current_setting('statement_timeout'), current_setting('lock_timeout'),
                current_setting('idle_in_transaction_session_timeout'), current_setting('transaction_read_only'))""";

    private final DatabaseAddress direct = TestDatabase.empty().address();

    @TempDir
    Path folder;

    @Test
    void inSessionModeANodeMigratesMovesMoneyAndKeepsItsTimeOuts() throws IOException {
        try (Installed pooler = pgBouncer("session")) {
            DatabaseAddress pooled = through(pooler);
            assertThat(Migrations.apply(pooled)).isPositive();

            try (var database = new Database(pooled, 1)) {
                assertThat(timeOuts(database.background())).isEqualTo("10s 1s 4s off");
                assertThat(timeOuts(database.readers())).isEqualTo("20s 5s 4s on");
            }
            try (var rig = new Rig(new TestDatabase(pooled), new TestClock())) {
                rig.client(ChannelConfig.MANUAL, "88001234", "12.34");
            }
            assertThat(new TestDatabase(direct).number("SELECT sum(available) FROM account"))
                    .isEqualTo(1234);
            assertThat(Verifier.check(pooled, Rig.KEYS.audit(), null, (stage, done, total) -> {})
                            .findings())
                    .isEmpty();
        }
    }

    @Test
    void transactionModeIsRefused() throws IOException {
        try (Installed pooler = pgBouncer("transaction")) {
            assertThatIllegalStateException()
                    .isThrownBy(() -> Migrations.pending(through(pooler)))
                    .withMessageContaining("session mode");
        }
    }

    /** As docs/deployment.md sets it up. */
    private Installed pgBouncer(String mode) throws IOException {
        int port = Installed.freePort();
        Path users = Files.writeString(
                folder.resolve("users.txt"), "\"%s\" \"%s\"\n".formatted(direct.user(), direct.password()));
        Path settings = Files.writeString(folder.resolve("pgbouncer.ini"), """
                [databases]
                * = host=127.0.0.1 port=%d
                [pgbouncer]
                listen_addr = 127.0.0.1
                listen_port = %d
                unix_socket_dir =
                auth_type = scram-sha-256
                auth_file = %s
                pool_mode = %s
                default_pool_size = 30
                ignore_startup_parameters = extra_float_digits
                %s
                """.formatted(
                        direct.port(),
                        port,
                        users,
                        mode,
                        System.getProperty("user.name").equals("root") ? "user = nobody" : ""));
        folder.toFile().setExecutable(true, false);
        return Installed.start("pgbouncer", port, folder, settings.toString());
    }

    private DatabaseAddress through(Installed pooler) {
        return new DatabaseAddress(
                direct.host(), pooler.port(), direct.database(), direct.user(), direct.password(), "disable");
    }

    private static String timeOuts(Statements connections) {
        return connections.first(TIME_OUTS, Cells.reading(Cells::text)).block();
    }
}
