package io.sluice.storage.sql;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Builds a SELECT from the filters that a caller has given. Values are always bound, never written into the SQL. */
public final class Search {
    private final StringJoiner conditions = new StringJoiner(" AND ", " WHERE ", "").setEmptyValue("");
    private final List<Object> values = new ArrayList<>();
    private List<String> parts = List.of();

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

    /**
     * Searches the rows of each condition by themselves, and merges the results. Each part can then follow an index in
     * order, where the planner would otherwise walk the whole table in the hope of an early match.
     */
    public Search inParts(List<String> disjointConditions) {
        parts = disjointConditions;
        return this;
    }

    /** Reads one page. One row more shows whether another follows, and rows that do not fit are not decoded. */
    public <T> Mono<Page<T>> page(
            Statements database, String select, String order, int limit, Function<Cells, Page.Entry<T>> reader) {
        String ordered = " ORDER BY " + order + " LIMIT " + (limit + 1);
        String sql = parts.isEmpty()
                ? select + conditions + ordered
                : parts.stream()
                        .map(part -> "(" + select + conditions + " AND " + part + ordered + ")")
                        .collect(Collectors.joining(" UNION ALL ", "SELECT * FROM (", ") parts" + ordered));
        return Mono.defer(() -> {
            var filler = new PageFiller<T>(limit);
            Function<Cells, Boolean> keepIfRoom = cells -> {
                if (filler.hasRoom()) {
                    filler.add(reader.apply(cells), cells.characters());
                }
                return true;
            };
            return database.query(sql, Cells.reading(keepIfRoom), values.toArray())
                    .map(rows -> filler.page(rows.size()));
        });
    }
}
