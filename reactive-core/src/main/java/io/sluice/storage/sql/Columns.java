package io.sluice.storage.sql;

import io.sluice.storage.sql.ColumnArray.Element;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How rows of one kind become the parameters of one statement: an array for each column. Immutable. */
public final class Columns<T> {
    private record Column(String name, Element type) {}

    /** Adds the arrays of one column, or of all the columns of a part of the row. */
    private interface Binder<T> {
        void bind(Collection<T> rows, List<ColumnArray> arrays);
    }

    private final List<Column> columns;
    private final List<Binder<T>> binders;

    public Columns() {
        this(List.of(), List.of());
    }

    private Columns(List<Column> columns, List<Binder<T>> binders) {
        this.columns = columns;
        this.binders = binders;
    }

    public Columns<T> int8(String name, ToLongFunction<T> value) {
        return plus(
                List.of(new Column(name, Element.INT8)), (rows, arrays) -> arrays.add(ColumnArray.int8(rows, value)));
    }

    /** An id for which 0 means none, and is stored as null. */
    public Columns<T> optionalId(String name, ToLongFunction<T> value) {
        return plus(name, Element.INT8, (row, out) -> out.optionalId(value.applyAsLong(row)));
    }

    public Columns<T> int4(String name, ToIntFunction<T> value) {
        return plus(name, Element.INT4, (row, out) -> out.int4(value.applyAsInt(row)));
    }

    public Columns<T> bool(String name, Predicate<T> value) {
        return plus(name, Element.BOOL, (row, out) -> out.bool(value.test(row)));
    }

    public Columns<T> text(String name, Optionally<T, String> value) {
        return plus(
                List.of(new Column(name, Element.TEXT)), (rows, arrays) -> arrays.add(ColumnArray.text(rows, value)));
    }

    public Columns<T> time(String name, Optionally<T, Instant> value) {
        return plus(name, Element.TIMESTAMPTZ, (row, out) -> out.time(value.of(row)));
    }

    /** Adds the columns of a part of the row. */
    public <P> Columns<T> and(Columns<P> more, Function<T, P> part) {
        return plus(more.columns, (rows, arrays) -> {
            List<P> parts = new ArrayList<>(rows.size());
            for (T row : rows) {
                parts.add(part.apply(row));
            }
            more.binders.forEach(binder -> binder.bind(parts, arrays));
        });
    }

    /** Reads a value that may be null. */
    public interface Optionally<T, V> {
        @Nullable
        V of(T row);
    }

    public String names() {
        return columns.stream().map(Column::name).collect(Collectors.joining(", "));
    }

    /** A SELECT of the rows. In the select list, {@code unnest} streams; in FROM it would store each column first. */
    public String select() {
        return IntStream.range(0, columns.size())
                .mapToObj(index -> "unnest($%d::%s[]) AS %s"
                        .formatted(
                                index + 1,
                                columns.get(index).type(),
                                columns.get(index).name()))
                .collect(Collectors.joining(", ", "SELECT ", ""));
    }

    public String insertInto(String table) {
        return "INSERT INTO %s (%s) %s".formatted(table, names(), select());
    }

    /**
     * Sets every column but the first two, which are the row's {@code id} and the {@code revision} that it must still
     * have.
     */
    public String updateChecked(String table) {
        String assignments = columns.stream()
                .skip(2)
                .map(column -> column.name() + " = new." + column.name())
                .collect(Collectors.joining(", "));
        return "UPDATE %s old SET %s FROM (%s) new WHERE old.id = new.id AND old.revision = new.%s"
                .formatted(table, assignments, select(), columns.get(1).name());
    }

    public Object[] bind(Collection<T> rows) {
        List<ColumnArray> arrays = new ArrayList<>(columns.size());
        binders.forEach(binder -> binder.bind(rows, arrays));
        return arrays.toArray();
    }

    private Columns<T> plus(String name, Element type, BiConsumer<T, ArrayBytes> element) {
        return plus(List.of(new Column(name, type)), (rows, arrays) -> arrays.add(ColumnArray.of(type, rows, element)));
    }

    private Columns<T> plus(List<Column> more, Binder<T> binder) {
        return new Columns<>(
                Stream.concat(columns.stream(), more.stream()).toList(),
                Stream.concat(binders.stream(), Stream.of(binder)).toList());
    }
}
