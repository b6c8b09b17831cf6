package io.sluice.backoffice.matching;

import static java.util.Objects.requireNonNull;

import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Statements;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/** Reads through the readers' pool, on a thread that may block. */
record Rows(Statements database) {
    /** Few enough keys for one statement to end well within its time. */
    private static final int AT_ONCE = 2000;

    <T> List<T> list(String sql, Function<Cells, T> reader, Object... values) {
        return requireNonNull(database.query(sql, Cells.reading(reader), values).block());
    }

    <T> List<T> byTexts(String sql, Function<Cells, T> reader, Stream<String> keys, Object... more) {
        return inPages(keys, page -> list(sql, reader, with(ColumnArray.text(page, key -> key), more)));
    }

    <T> List<T> byNumbers(String sql, Function<Cells, T> reader, Stream<Long> keys, Object... more) {
        return inPages(keys, page -> list(sql, reader, with(ColumnArray.int8(page, key -> key), more)));
    }

    static <K, T> List<T> inPages(Stream<K> keys, Function<List<K>, List<T>> read) {
        List<K> all = keys.distinct().toList();
        List<T> rows = new ArrayList<>();
        for (int from = 0; from < all.size(); from += AT_ONCE) {
            rows.addAll(read.apply(all.subList(from, Math.min(all.size(), from + AT_ONCE))));
        }
        return rows;
    }

    private static Object[] with(Object first, Object[] more) {
        return Stream.concat(Stream.of(first), Stream.of(more)).toArray();
    }
}
