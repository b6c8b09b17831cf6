package io.sluice.audit;

import static java.util.Objects.requireNonNull;

import io.sluice.database.DatabaseAddress;
import io.sluice.sql.Cells;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The database as of one moment, read as streams of rows. */
final class Snapshot implements AutoCloseable {
    private static final int ROWS_AT_ONCE = 2000;

    private final Connection connection;

    Snapshot(DatabaseAddress address) {
        connection = unchecked(() -> {
            // A threshold of -1 asks for binary results from a statement's first run on.
            Connection opened = java.sql.DriverManager.getConnection(
                    address.jdbcUrl() + "&prepareThreshold=-1", address.user(), address.password());
            opened.setAutoCommit(false);
            opened.setReadOnly(true);
            opened.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            try (var statement = opened.createStatement()) {
                statement.execute("SET work_mem = '64MB'; SET jit = off; SET cursor_tuple_fraction = 1");
            }
            return opened;
        });
    }

    /** Rows one at a time, with a look at the next. */
    final class Rows<T> implements AutoCloseable {
        private final PreparedStatement statement;
        private final ResultSet result;
        private final Function<Cells, T> reader;
        private @Nullable T next;

        private Rows(String sql, Function<Cells, T> reader, Object[] values) {
            this.statement = unchecked(() -> connection.prepareStatement(sql));
            this.reader = reader;
            this.result = unchecked(() -> {
                statement.setFetchSize(ROWS_AT_ONCE);
                for (int index = 0; index < values.length; index++) {
                    statement.setObject(index + 1, values[index]);
                }
                return statement.executeQuery();
            });
            advance();
        }

        @Nullable
        T peek() {
            return next;
        }

        /** Takes rows for as long as they pass the test. */
        List<T> takeWhile(Predicate<T> test) {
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
            unchecked(() -> {
                statement.close();
                return true;
            });
        }
    }

    <T> Rows<T> rows(String sql, Function<Cells, T> reader, Object... values) {
        return new Rows<>(sql, reader, values);
    }

    void each(String sql, Consumer<Cells> action, Object... values) {
        Function<Cells, Boolean> acting = cells -> {
            action.accept(cells);
            return true;
        };
        try (Rows<Boolean> rows = rows(sql, acting, values)) {
            while (rows.peek() != null) {
                rows.advance();
            }
        }
    }

    <T> T one(String sql, Function<Cells, T> reader) {
        try (Rows<T> rows = rows(sql, reader)) {
            return requireNonNull(rows.peek(), () -> "No row for " + sql);
        }
    }

    @Override
    public void close() {
        unchecked(() -> {
            connection.close();
            return true;
        });
    }

    private interface Sql<T> {
        T run() throws SQLException;
    }

    private static <T> T unchecked(Sql<T> sql) {
        try {
            return sql.run();
        } catch (SQLException e) {
            throw new IllegalStateException(e.getMessage(), e);
        }
    }
}
