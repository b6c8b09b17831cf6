package io.sluice.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.sluice.database.Migrations;
import io.sluice.storage.sql.Database;
import io.sluice.testing.Rig;
import io.sluice.testing.TestDatabase;
import org.junit.jupiter.api.Test;

class SchemaVersionTest {
    @Test
    void aSchemaFromALaterVersionIsRefusedUnlessItsMigrationsAreCompatible() {
        TestDatabase database = TestDatabase.create();

        recordMigration(database, 900, "V900__an_index_compatible.sql");
        assertThat(Migrations.pending(database.address())).isZero();

        recordMigration(database, 901, "V901__other_cases.sql");
        assertThatIllegalStateException()
                .isThrownBy(() -> Migrations.pending(database.address()))
                .withMessageContainingAll("newer than this Sluice can use", "[V901__other_cases.sql]");
        assertThatIllegalStateException().isThrownBy(() -> Migrations.apply(database.address()));
    }

    @Test
    void aMigrationThatWouldBreakRunningNodesWaitsForThemToStop() {
        TestDatabase database = TestDatabase.empty();
        try (var node = new Database(database.address(), 1)) {
            node.background().execute("SELECT 1").block();

            assertThatIllegalStateException()
                    .isThrownBy(() -> Migrations.apply(database.address()))
                    .withMessageContaining("Stop every node");
        }
        Rig.eventually(
                () -> database.number("SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
                        + " AND application_name LIKE 'sluice-%'"),
                connections -> connections == 0);
        assertThat(Migrations.apply(database.address())).isPositive();
    }

    private static void recordMigration(TestDatabase database, int version, String script) {
        database.execute("""
                INSERT INTO flyway_schema_history (installed_rank, version, description, type, script, installed_by,
                                                   execution_time, success)
                VALUES (%1$d, '%1$d', 'later', 'SQL', '%2$s', 'owner', 0, true)""".formatted(version, script));
    }
}
