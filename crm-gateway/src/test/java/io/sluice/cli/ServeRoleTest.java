package io.sluice.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.database.DatabaseAddress;
import io.sluice.database.ServeRole;
import io.sluice.sandbox.Sandbox;
import io.sluice.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ServeRoleTest {
    @TempDir
    Path folder;

    private final TestDatabase owner = TestDatabase.create();
    private final String role = "Serve \"" + owner.address().database();

    @Test
    void theRoleServesAndCannotAlterHistory() throws IOException {
        try (var sluice = new Deployment(folder, owner.address())) {
            assertThat(sluice.run("migrate", "--serve-role=" + role)).contains("has no role called");
            TestDatabase serving = createRole("");
            owner.execute("CREATE TABLE added_later (id bigint GENERATED ALWAYS AS IDENTITY, note text)");
            assertThat(sluice.run("migrate", "--serve-role=" + role)).isEqualTo("0");

            sluice.use(serving.address());
            MigrateCommand.mustHaveRun(serving.address());
            sluice.start();
            assertThat(Sandbox.state(sluice.withdraw(sluice.customer("user", "88001111"))))
                    .isEqualTo("end_ok/transfer_done");
            serving.execute("INSERT INTO added_later (note) VALUES ('a'); UPDATE added_later SET note = 'b'");
            serving.execute("SELECT setval('batch_id', 100000000); SELECT add_partitions()");
            serving.execute("CREATE TEMP TABLE for_a_statement (line text)");

            // With the triggers off, only the role's rights stand in the way.
            owner.execute("ALTER TABLE flow_run DISABLE TRIGGER USER; ALTER TABLE posting DISABLE TRIGGER USER");
            for (String sql : List.of(
                    "UPDATE flow_run SET remark = 'x'",
                    "DELETE FROM posting",
                    "TRUNCATE audit_entry",
                    "UPDATE procedure SET amount = 1",
                    "DELETE FROM procedure_key",
                    "INSERT INTO archive_block VALUES (0, 1, 1, '{[1,2)}', '')",
                    "UPDATE archive SET brought_back = true",
                    "DELETE FROM archive_folder",
                    "UPDATE batch SET mac = ''",
                    "DELETE FROM flyway_schema_history",
                    "ALTER TABLE batch DISABLE TRIGGER USER",
                    "DROP FUNCTION refuse_change CASCADE",
                    "SET session_replication_role = replica")) {
                assertThatThrownBy(() -> serving.execute(sql), sql)
                        .hasMessageFindingMatch("permission denied|must be owner");
            }
            assertThat(sluice.run("verify")).isEqualTo("0");
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"SUPERUSER", "CREATEROLE", "IN ROLE sluice"})
    void aRoleThatCouldAlterItAnywayIsRefused(String might) {
        createRole(might);

        assertThatThrownBy(() -> ServeRole.grant(owner.address(), role)).hasMessageContaining("could alter history");
    }

    private TestDatabase createRole(String options) {
        owner.execute("CREATE ROLE \"%s\" LOGIN PASSWORD 'test' %s".formatted(role.replace("\"", "\"\""), options));
        DatabaseAddress at = owner.address();
        return new TestDatabase(new DatabaseAddress(at.host(), at.port(), at.database(), role, "test", at.sslMode()));
    }
}
