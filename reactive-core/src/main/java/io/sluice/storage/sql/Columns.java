package io.sluice.storage.sql;

import io.sluice.storage.sql.ColumnArray.Element;
import java.time.Instant;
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

/**
 * How rows of one kind become the parameters of one statement: an array for each column, or {@linkplain #asRowsOf one
 * array of rows}. Immutable.
 */
public final class Columns<T> {
    private record Column<T>(String name, Element type, BiConsumer<T, ArrayBytes> write) {}

    private final List<Column<T>> columns;
    private final @Nullable String rowType;

    public Columns() {
        this(List.of(), null);
    }

    private Columns(List<Column<T>> columns, @Nullable String rowType) {
        this.columns = columns;
        this.rowType = rowType;
    }

    public Columns<T> int8(String name, ToLongFunction<T> value) {
        return plus(name, Element.INT8, (row, out) -> out.int8(value.applyAsLong(row)));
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
        return plus(name, Element.TEXT, (row, out) -> out.text(value.of(row)));
    }

    public Columns<T> bytes(String name, Function<T, byte[]> value) {
        return plus(name, Element.BYTEA, (row, out) -> out.bytes(value.apply(row)));
    }

    /** Only for {@linkplain #asRowsOf rows}: PostgreSQL has no array of arrays. */
    public Columns<T> int8Array(String name, Optionally<T, long[]> value) {
        return plus(name, Element.INT8_ARRAY, (row, out) -> out.int8Array(value.of(row)));
    }

    public Columns<T> time(String name, Optionally<T, Instant> value) {
        return plus(name, Element.TIMESTAMPTZ, (row, out) -> out.time(value.of(row)));
    }

    /** Adds the columns of a part of the row. */
    public <P> Columns<T> and(Columns<P> more, Function<T, P> part) {
        return plus(more.columns.stream()
                .map(column -> new Column<T>(
                        column.name(),
                        column.type(),
                        (row, out) -> column.write().accept(part.apply(row), out))));
    }

    public Columns<T> and(Columns<T> more) {
        return plus(more.columns.stream());
    }

    /**
     * Sends all the columns as one parameter, which is worth it for a table that every payment writes: the driver and
     * the server each pay for every parameter, however few rows it holds.
     *
     * @param type a composite type of the schema, with just these columns in this order
     */
    public Columns<T> asRowsOf(String type) {
        return new Columns<>(columns, type);
    }

    /** Reads a value that may be null. */
    public interface Optionally<T, V> {
        @Nullable
        V of(T row);
    }

    public int count() {
        return columns.size();
    }

    public String names() {
        return columns.stream().map(Column::name).collect(Collectors.joining(", "));
    }

    /** A SELECT of the rows. In the select list, {@code unnest} streams; in FROM it would store each column first. */
    public String select() {
        if (rowType != null) {
            return "SELECT * FROM unnest($1::%s[])".formatted(rowType);
        }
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
        if (rowType != null) {
            return new Object[] {ColumnArray.ofRows(rows, columns.size(), this::writeRow)};
        }
        return columns.stream()
                .map(column -> ColumnArray.of(column.type(), rows, column.write()))
                .toArray();
    }

    private void writeRow(T row, ArrayBytes out) {
        int start = out.beginRow(columns.size());
        for (Column<T> column : columns) {
            out.beginField(column.type().oid());
            column.write().accept(row, out);
        }
        out.endRow(start);
    }

    private Columns<T> plus(String name, Element type, BiConsumer<T, ArrayBytes> write) {
        return plus(Stream.of(new Column<>(name, type, write)));
    }

    private Columns<T> plus(Stream<Column<T>> more) {
        return new Columns<>(Stream.concat(columns.stream(), more).toList(), null);
    }
}
