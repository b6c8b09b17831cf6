package io.sluice.database;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;

/**
 * Gives a role what {@code serve} needs. The triggers that guard history can be switched off by a table's owner, so the
 * role owns nothing, and lacks every right that those triggers refuse.
 */
public final class ServeRole {
    private static final String TOO_MIGHTY = """
            SELECT rolcreaterole
                OR pg_has_role(oid, (SELECT relowner FROM pg_class WHERE oid = 'account'::regclass), 'MEMBER')
                OR pg_has_role(oid, (SELECT nspowner FROM pg_namespace WHERE nspname = current_schema()), 'MEMBER')
                OR pg_has_role(oid, 'pg_write_all_data', 'MEMBER')
            FROM pg_roles WHERE rolname = ?""";

    /** Read off the triggers, so that a new table needs no entry here. In {@code tgtype}, 8 is DELETE and 16 is UPDATE. */
    private static final String GRANTS = """
            WITH guard AS (
                SELECT tgrelid, tgtype, tgattr::int2[] AS columns FROM pg_trigger
                WHERE tgfoid = 'refuse_change'::regproc AND tgqual IS NULL)
            SELECT format('GRANT %s ON %I TO %I', concat_ws(', ', 'SELECT, INSERT',
                (SELECT 'DELETE' WHERE NOT EXISTS (SELECT FROM guard WHERE tgrelid = t.oid AND tgtype & 8 <> 0)),
                (SELECT 'UPDATE (' || string_agg(quote_ident(attname), ', ') || ')' FROM pg_attribute
                 WHERE attrelid = t.oid AND attnum > 0 AND NOT attisdropped AND NOT EXISTS (
                     SELECT FROM guard WHERE tgrelid = t.oid AND tgtype & 16 <> 0
                         AND (cardinality(columns) = 0 OR attnum = ANY(columns))))), relname, ?::text)
            FROM pg_class t
            WHERE relnamespace = to_regnamespace(quote_ident(current_schema())) AND relkind IN ('r', 'p', 'v')
                AND relname <> 'flyway_schema_history'""";

    private static final String BASICS = """
            SELECT format('REVOKE ALL ON ALL TABLES IN SCHEMA %2$I FROM %3$I;'
                'GRANT CONNECT, TEMPORARY ON DATABASE %1$I TO %3$I;'
                'GRANT USAGE ON SCHEMA %2$I TO %3$I;'
                'GRANT USAGE, SELECT, UPDATE ON ALL SEQUENCES IN SCHEMA %2$I TO %3$I;'
                'GRANT SELECT ON flyway_schema_history TO %3$I', current_database(), current_schema(), ?::text)""";

    /** Only {@code sluice archive} writes these, as the owner. */
    private static final String ARCHIVES = """
            SELECT format('REVOKE INSERT, UPDATE, DELETE ON archive, archive_block, archive_folder, partitioned FROM %1$I;'
                'GRANT EXECUTE ON FUNCTION add_partitions() TO %1$I', ?::text)""";

    private ServeRole() {}

    /** Replaces the role's rights in one transaction, so nodes may be running. The address is the schema's owner's. */
    public static void grant(DatabaseAddress owner, String role) throws SQLException {
        try (Connection connection = owner.connect();
                Statement statement = connection.createStatement()) {
            connection.setAutoCommit(false);
            List<String> tooMighty = column(connection, TOO_MIGHTY, role);
            if (tooMighty.isEmpty()) {
                throw new IllegalArgumentException(
                        "The database has no role called " + role + ". Create it first, with LOGIN and a password.");
            }
            if (tooMighty.contains("t")) {
                throw new IllegalArgumentException("The role " + role + " could alter history whatever it is granted."
                        + " Choose one that owns nothing, is no superuser and cannot create roles.");
            }
            for (String query : List.of(BASICS, GRANTS, ARCHIVES)) {
                statement.execute(String.join(";", column(connection, query, role)));
            }
            connection.commit();
        }
    }

    private static List<String> column(Connection connection, String query, String role) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(query)) {
            statement.setString(1, role);
            ResultSet rows = statement.executeQuery();
            List<String> values = new ArrayList<>();
            while (rows.next()) {
                values.add(rows.getString(1));
            }
            return values;
        }
    }
}
