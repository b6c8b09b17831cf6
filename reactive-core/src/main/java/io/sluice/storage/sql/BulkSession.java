package io.sluice.storage.sql;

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
import java.util.function.Predicate;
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
                SELECT set_config(name, setting, false) FROM (VALUES
                    ('application_name', 'sluice-bulk'), ('work_mem', '128MB'), ('temp_buffers', '128MB'), ('jit', 'off'),
                    ('max_parallel_workers_per_gather', '0'), ('cursor_tuple_fraction', '1'),
                    ('tcp_keepalives_idle', '60'), ('synchronous_commit', 'on')) settings (name, setting)""");
    }

    /** Begins a transaction that sees the database as of one moment. */
    public void begin() {
        run(() -> {
            connection.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            connection.setAutoCommit(false);
        });
    }

    /** Begins such a transaction that cannot write. Its rows travel in binary, which is quicker for millions of them. */
    public void beginReading() {
        run(() -> {
            connection.setReadOnly(true);
            connection.unwrap(PGConnection.class).setPrepareThreshold(-1);
        });
        begin();
    }

    /** Later statements stand alone again, and wait for a row that someone else is changing where a snapshot would fail. */
    public void commit() {
        run(() -> {
            connection.setAutoCommit(true);
            connection.setTransactionIsolation(Connection.TRANSACTION_READ_COMMITTED);
        });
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

    /** For walking several results side by side, within a transaction. */
    public <T> Rows<T> rows(String sql, Function<Cells, T> reader, Object... values) {
        return new Rows<>(unchecked(() -> prepare(sql, values).executeQuery()), reader);
    }

    /** Rows one at a time, with a look at the next. */
    public static final class Rows<T> implements AutoCloseable {
        private final ResultSet result;
        private final Function<Cells, T> reader;
        private @Nullable T next;

        private Rows(ResultSet result, Function<Cells, T> reader) {
            this.result = result;
            this.reader = reader;
            advance();
        }

        public @Nullable T peek() {
            return next;
        }

        /** Takes rows for as long as they pass the test. */
        public List<T> takeWhile(Predicate<T> test) {
            List<T> taken = new ArrayList<>();
            for (T row = next; row != null && test.test(row); row = next) {
                taken.add(row);
                advance();
            }
            return taken;
        }

        private void advance() {
            next = unchecked(result::next) ? reader.apply(Cells.of(result)) : null;
        }

        @Override
        public void close() {
            run(() -> result.getStatement().close());
        }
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
                throw Rejection.unavailable("The database cannot be used now.", e);
            }
            throw new IllegalStateException(e.getMessage(), e);
        }
    }
}
