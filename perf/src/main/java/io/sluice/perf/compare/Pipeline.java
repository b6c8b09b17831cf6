package io.sluice.perf.compare;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Statements that go to the server in one round trip. The driver prepares each of them once for each connection. */
final class Pipeline {
    private record Part(String sql, int rows) {}

    /** Few shapes occur, so each one's text is built once. */
    private static final Map<List<Part>, String> TEXTS = new ConcurrentHashMap<>();

    private final List<Part> parts = new ArrayList<>();
    private final List<@Nullable Object> values = new ArrayList<>(128);

    /** Adds a statement that must change one row. The same INSERT twice running becomes one, with both rows. */
    void add(String sql, @Nullable Object... row) {
        int last = parts.size() - 1;
        if (last >= 0 && parts.get(last).sql().equals(sql) && sql.startsWith("INSERT")) {
            parts.set(last, new Part(sql, parts.get(last).rows() + 1));
        } else {
            parts.add(new Part(sql, 1));
        }
        Collections.addAll(values, row);
    }

    static String insert(String table, String columns) {
        String marks = String.join(", ", Collections.nCopies(columns.split(",", -1).length, "?"));
        return "INSERT INTO %s (%s) VALUES (%s)".formatted(table, columns, marks);
    }

    void run(Connection transaction) throws SQLException {
        try (PreparedStatement statement = transaction.prepareStatement(TEXTS.computeIfAbsent(parts, Pipeline::text))) {
            for (int index = 0; index < values.size(); index++) {
                Object value = values.get(index);
                statement.setObject(index + 1, value instanceof Instant time ? time.atOffset(ZoneOffset.UTC) : value);
            }
            statement.execute();
            for (Part part : parts) {
                if (statement.getUpdateCount() != part.rows()) {
                    throw new SQLException("A row changed after it was read: " + part.sql());
                }
                statement.getMoreResults();
            }
        }
    }

    private static String text(List<Part> parts) {
        var text = new StringJoiner(";");
        for (Part part : parts) {
            String sql = part.sql();
            text.add(part.rows() == 1 ? sql : sql + ("," + sql.split("VALUES", -1)[1]).repeat(part.rows() - 1));
        }
        return text.toString();
    }
}
