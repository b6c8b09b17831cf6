package io.sluice.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.database.DatabaseAddress;
import io.sluice.decision.Rejection;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.postgresql.PGConnection;
import org.postgresql.copy.CopyIn;

/**
 * A blocking connection of its own, for work on millions of rows: it takes nothing from the pools, and has no
 * time-out. Closing it rolls back what is not committed.
 */
public final class BulkSession implements AutoCloseable {
    private static final int ROWS_AT_ONCE = 2000;
    private static final int COPY_CHARACTERS = 1 << 16;

    private final Connection connection;

    public BulkSession(DatabaseAddress address) {
        connection = unchecked(address::connect);
        // One core at most, so that the writers keep the others.
        execute("""
                SET application_name = 'sluice-bulk'; SET work_mem = '128MB'; SET temp_buffers = '128MB'; SET jit = off;
                SET max_parallel_workers_per_gather = 0; SET cursor_tuple_fraction = 1; SET tcp_keepalives_idle = 60""");
    }

    /** Begins a transaction that sees the database as of one moment. */
    public void begin() {
        run(() -> {
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            connection.setAutoCommit(false);
        });
    }

    public void commit() {
        run(() -> connection.setAutoCommit(true));
    }

    /** Returns the number of rows that it changed. */
    public long execute(String sql, Object... values) {
        return unchecked(() -> {
            try (PreparedStatement statement = prepare(sql, values)) {
                statement.execute();
                return statement.getLargeUpdateCount();
            }
        });
    }

    /** Within a transaction, the rows stream. */
    public void each(String sql, Consumer<Cells> action, Object... values) {
        run(() -> {
            try (PreparedStatement statement = prepare(sql, values);
                    ResultSet rows = statement.executeQuery()) {
                while (rows.next()) {
                    action.accept(Cells.of(rows));
                }
            }
        });
    }

    public <T> List<T> list(String sql, Function<Cells, T> reader, Object... values) {
        List<T> rows = new ArrayList<>();
        each(sql, cells -> rows.add(reader.apply(cells)), values);
        return rows;
    }

    public <T> T one(String sql, Function<Cells, T> reader, Object... values) {
        return list(sql, reader, values).get(0);
    }

    /** Starts filling a table. Nothing else can run on this session until the copy is closed. */
    public Copy copyInto(String table) {
        return new Copy(unchecked(
                () -> connection.unwrap(PGConnection.class).getCopyAPI().copyIn("COPY " + table + " FROM STDIN")));
    }

    /** Rows on their way into a table. */
    public static final class Copy implements AutoCloseable {
        private final CopyIn stream;
        private final StringBuilder text = new StringBuilder();

        private Copy(CopyIn stream) {
            this.stream = stream;
        }

        /** Each value goes as its text. Null and the empty string are both stored as null. */
        public void row(@Nullable Object... values) {
            for (Object value : values) {
                String cell = Objects.toString(value, "");
                if (cell.isEmpty()) {
                    text.append("\\N");
                }
                for (int index = 0; index < cell.length(); index++) {
                    char character = cell.charAt(index);
                    switch (character) {
                        case '\\' -> text.append("\\\\");
                        case '\t' -> text.append("\\t");
                        case '\n' -> text.append("\\n");
                        case '\r' -> text.append("\\r");
                        case '\0' -> text.append('\uFFFD');
                        default -> text.append(character);
                    }
                }
                text.append('\t');
            }
            text.setCharAt(text.length() - 1, '\n');
            if (text.length() > COPY_CHARACTERS) {
                flush();
            }
        }

        private void flush() {
            byte[] bytes = text.toString().getBytes(UTF_8);
            text.setLength(0);
            run(() -> stream.writeToCopy(bytes, 0, bytes.length));
        }

        @Override
        public void close() {
            flush();
            unchecked(stream::endCopy);
        }
    }

    @Override
    public void close() {
        run(connection::close);
    }

    private PreparedStatement prepare(String sql, Object[] values) throws SQLException {
        PreparedStatement statement = connection.prepareStatement(sql);
        statement.setFetchSize(ROWS_AT_ONCE);
        for (int index = 0; index < values.length; index++) {
            statement.setObject(
                    index + 1, values[index] instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : values[index]);
        }
        return statement;
    }

    private interface Sql<T> {
        T run() throws SQLException;
    }

    private interface Step {
        void run() throws SQLException;
    }

    private static void run(Step step) {
        unchecked(() -> {
            step.run();
            return true;
        });
    }

    private static <T> T unchecked(Sql<T> sql) {
        try {
            return sql.run();
        } catch (SQLException e) {
            // The connection, the server's resources, or its shutdown.
            if (Objects.toString(e.getSQLState(), "").matches("(08|53|57).*")) {
                throw Rejection.unavailable("The database cannot be used now.");
            }
            throw new IllegalStateException(e.getMessage(), e);
        }
    }
}
