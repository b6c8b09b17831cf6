package io.sluice.releases;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.database.DatabaseAddress;
import io.sluice.testing.TestDatabase;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.flywaydb.core.Flyway;
import org.postgresql.PGConnection;

/** A database's rows as text that psql would take, one row to a line. The embedded PostgreSQL has no pg_dump. */
final class Dump {
    private static final Pattern SCHEMA = Pattern.compile("\\A-- Schema version (\\d+)\n");
    private static final Pattern TABLE = Pattern.compile("(?msd)^(COPY (\\w+) [^\n]*);\n(.*?)^\\\\\\.$");
    private static final Pattern SEQUENCE = Pattern.compile("(?m)^SELECT setval\\(.*$");

    private Dump() {}

    static String of(DatabaseAddress address) throws SQLException, IOException {
        var database = new TestDatabase(address);
        var text = new StringBuilder("-- Schema version %d\n"
                .formatted(database.number("SELECT max(version::integer) FROM flyway_schema_history")));
        List<String> tables = database.column("""
                SELECT format('%s (%s)', table_name, string_agg(quote_ident(column_name), ', ' ORDER BY ordinal_position))
                FROM information_schema.columns WHERE table_schema = 'public' GROUP BY table_name ORDER BY 1""");
        try (Connection connection = address.connect();
                Statement statement = connection.createStatement()) {
            statement.execute("SET TIME ZONE 'UTC'");
            for (String table : tables) {
                var rows = new ByteArrayOutputStream();
                connection.unwrap(PGConnection.class).getCopyAPI().copyOut("COPY " + table + " TO STDOUT", rows);
                text.append("\nCOPY %s FROM stdin;\n%s\\.\n".formatted(table, rows.toString(UTF_8)));
            }
        }
        database.column("""
                        SELECT format('SELECT setval(%L, %s);', sequencename, last_value) FROM pg_sequences
                        WHERE last_value IS NOT NULL ORDER BY 1""").forEach(line -> text.append('\n').append(line));
        return text.append('\n').toString();
    }

    /**
     * Gives an empty database the dump's schema version and rows. Flyway's own table is among them, so a released
     * migration that has been edited since fails its checksum here, as it would for a user.
     */
    static void load(String dump, DatabaseAddress address) throws SQLException, IOException {
        Flyway.configure()
                .dataSource(address.jdbcUrl(), address.user(), address.password())
                .target(SCHEMA.matcher(dump).results().findFirst().orElseThrow().group(1))
                .load()
                .migrate();
        try (Connection connection = address.connect();
                Statement statement = connection.createStatement()) {
            statement.execute("SET session_replication_role = replica");
            for (Matcher table = TABLE.matcher(dump); table.find(); ) {
                statement.execute("DELETE FROM " + table.group(2));
                connection
                        .unwrap(PGConnection.class)
                        .getCopyAPI()
                        .copyIn(table.group(1), new StringReader(table.group(3)));
            }
            for (Matcher sequence = SEQUENCE.matcher(dump); sequence.find(); ) {
                statement.execute(sequence.group());
            }
        }
    }
}
