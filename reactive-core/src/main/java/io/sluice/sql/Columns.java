package io.sluice.sql;

import io.netty.buffer.ByteBuf;
import io.sluice.sql.ColumnArray.Element;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** How rows of one kind become the parameters of one statement: an array for each column. Immutable. */
public final class Columns<T> {
    private record Column<T>(String name, Element type, BiConsumer<T, ByteBuf> element) {}

    private final List<Column<T>> columns;

    public Columns() {
        this(List.of());
    }

    private Columns(List<Column<T>> columns) {
        this.columns = columns;
    }

    public Columns<T> int8(String name, ToLongFunction<T> value) {
        return plus(name, Element.INT8, (row, out) -> ColumnArray.writeInt8(out, value.applyAsLong(row)));
    }

    /** An id for which 0 means none, and is stored as null. */
    public Columns<T> optionalId(String name, ToLongFunction<T> value) {
        return plus(name, Element.INT8, (row, out) -> {
            long id = value.applyAsLong(row);
            if (id == 0) {
                ColumnArray.writeNull(out);
            } else {
                ColumnArray.writeInt8(out, id);
            }
        });
    }

    public Columns<T> int4(String name, ToIntFunction<T> value) {
        return plus(
                name, Element.INT4, (row, out) -> out.writeInt(Integer.BYTES).writeInt(value.applyAsInt(row)));
    }

    public Columns<T> bool(String name, Predicate<T> value) {
        return plus(name, Element.BOOL, (row, out) -> out.writeInt(1).writeBoolean(value.test(row)));
    }

    public Columns<T> text(String name, Optionally<T, String> value) {
        return plus(name, Element.TEXT, (row, out) -> ColumnArray.writeText(out, value.of(row)));
    }

    public Columns<T> time(String name, Optionally<T, Instant> value) {
        return plus(name, Element.TIMESTAMPTZ, (row, out) -> ColumnArray.writeTime(out, value.of(row)));
    }

    /** Adds the columns of a part of the row. */
    public <P> Columns<T> and(Columns<P> more, Function<T, P> part) {
        Columns<T> all = this;
        for (Column<P> column : more.columns) {
            all = all.plus(
                    column.name(), column.type(), (row, out) -> column.element().accept(part.apply(row), out));
        }
        return all;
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
        Object[] arrays = new Object[columns.size()];
        Arrays.setAll(
                arrays,
                index -> new ColumnArray(
                        columns.get(index).type(), rows, columns.get(index).element()));
        return arrays;
    }

    private Columns<T> plus(String name, Element type, BiConsumer<T, ByteBuf> element) {
        List<Column<T>> more = new ArrayList<>(columns);
        more.add(new Column<>(name, type, element));
        return new Columns<>(List.copyOf(more));
    }
}
