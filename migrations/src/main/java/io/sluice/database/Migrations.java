package io.sluice.database;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.stream.Stream;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.MigrationInfo;
import org.flywaydb.core.api.MigrationInfoService;
import org.flywaydb.core.api.MigrationState;
import org.postgresql.ds.PGSimpleDataSource;

/**
 * Brings the schema up to date, and keeps nodes away from a schema that they would misread. A migration is taken to
 * break older nodes, unless its file's name ends in {@code _compatible.sql}.
 */
public final class Migrations {
    private static final String RUNNING_NODES = """
            SELECT count(*) FROM pg_stat_activity
            WHERE datname = current_database() AND application_name LIKE 'sluice-%'""";

    private Migrations() {}

    /**
     * Returns how many migrations it ran.
     *
     * @throws IllegalStateException if the schema is too new, or a migration would break nodes that are running
     */
    public static int apply(DatabaseAddress address) {
        Flyway flyway = flyway(address);
        List<String> breaking = breaking(Stream.of(usable(flyway, address).pending()));
        if (!breaking.isEmpty() && nodesAreConnected(address)) {
            throw new IllegalStateException("Sluice is still running on %s, and cannot work with the migrations %s."
                            .formatted(address, breaking)
                    + " Stop every node, and then migrate.");
        }
        return flyway.migrate().migrationsExecuted;
    }

    /** Throws {@link IllegalStateException} if the schema is too new, or is behind a pooler that Sluice cannot use. */
    public static int pending(DatabaseAddress address) {
        return usable(flyway(address), address).pending().length;
    }

    private static MigrationInfoService usable(Flyway flyway, DatabaseAddress address) {
        Pooler.mustKeepSessions(address);
        MigrationInfoService info = flyway.info();
        List<String> unknown = breaking(Stream.of(info.applied())
                .filter(migration -> migration.getState() == MigrationState.FUTURE_SUCCESS
                        || migration.getState() == MigrationState.MISSING_SUCCESS));
        if (!unknown.isEmpty()) {
            throw new IllegalStateException(
                    "The schema of %s is newer than this Sluice can use: it has the migrations %s."
                                    .formatted(address, unknown)
                            + " Run the version that migrated it, or a later one.");
        }
        return info;
    }

    private static List<String> breaking(Stream<MigrationInfo> migrations) {
        return migrations
                .map(MigrationInfo::getScript)
                .filter(script -> !script.endsWith("_compatible.sql"))
                .toList();
    }

    private static boolean nodesAreConnected(DatabaseAddress address) {
        try (Connection connection = address.connect();
                Statement statement = connection.createStatement();
                ResultSet count = statement.executeQuery(RUNNING_NODES)) {
            return count.next() && count.getLong(1) > 0;
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    private static Flyway flyway(DatabaseAddress address) {
        var connections = new PGSimpleDataSource() {
            @Override
            public Connection getConnection() throws SQLException {
                return address.connect();
            }
        };
        return Flyway.configure(Migrations.class.getClassLoader())
                .dataSource(connections)
                .load();
    }
}
