package io.sluice.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Builds a SELECT from the filters that a caller has given. Values are always bound, never written into the SQL. */
public final class Search {
    private final StringJoiner conditions = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
    private final List<Object> values = new ArrayList<>();
    private @Nullable String halves;

    /** Adds a condition, with a {@code ?} for each value, unless the first value is null. */
    public Search where(String condition, @Nullable Object value, Object... more) {
        if (value == null) {
            return this;
        }
        int first = values.size();
        values.add(value);
        values.addAll(List.of(more));
        String numbered = condition;
        for (int index = first; index < values.size(); index++) {
            numbered = numbered.replaceFirst("\\?", "\\$" + (index + 1));
        }
        conditions.add(numbered);
        return this;
    }

    public Search where(String condition) {
        conditions.add(condition);
        return this;
    }

    /** Looks separately among the rows that meet a condition and those that do not, so that each half can use a partial index. */
    public Search inHalves(String condition) {
        halves = "(" + condition + ")";
        return this;
    }

    /** Reads one page, and one row more to learn whether another follows. */
    public <T> Mono<Page<T>> page(
            Statements database, String select, String order, int limit, Function<Cells, Page.Entry<T>> reader) {
        String ordered = " ORDER BY " + order + " LIMIT " + (limit + 1);
        String sql = halves == null
                ? select + conditions + ordered
                : "SELECT * FROM ((%1$s AND %2$s%3$s) UNION ALL (%1$s AND NOT %2$s%3$s)) halves%3$s"
                        .formatted(select + conditions, halves, ordered);
        return database.query(sql, Cells.reading(reader), values.toArray()).map(rows -> Page.of(rows, limit));
    }
}
