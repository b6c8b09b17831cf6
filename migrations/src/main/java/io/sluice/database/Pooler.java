package io.sluice.database;

import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;

/** Whatever may stand between Sluice and PostgreSQL, such as PgBouncer. */
final class Pooler {
    private Pooler() {}

    /**
     * A pooler in transaction mode would drop each connection's time-outs without a word. It gives itself away by lending
     * one server process to two open connections, which it does unless other clients keep it busy.
     */
    static void mustKeepSessions(DatabaseAddress address) {
        try (Connection one = address.connect();
                Connection other = address.connect()) {
            if (serverProcess(one) == serverProcess(other)) {
                throw new IllegalStateException("The connections to " + address + " share one session."
                        + " Put the pooler in session mode, or connect directly.");
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }

    private static int serverProcess(Connection connection) throws SQLException {
        try (Statement statement = connection.createStatement();
                ResultSet row = statement.executeQuery("SELECT pg_backend_pid()")) {
            row.next();
            return row.getInt(1);
        }
    }
}
