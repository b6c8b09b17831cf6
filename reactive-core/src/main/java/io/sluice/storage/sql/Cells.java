package io.sluice.storage.sql;

import static java.util.Objects.requireNonNull;

import io.r2dbc.spi.Readable;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads a row's columns one after the other. */
public final class Cells {
    private interface Row {
        <T> @Nullable T get(int index, Class<T> type);
    }

    private final Row row;
    private int next;
    private long characters;

    private Cells(Row row) {
        this.row = row;
    }

    public static <T> Function<Readable, T> reading(Function<Cells, T> reader) {
        return row -> reader.apply(new Cells(row::get));
    }

    /** The row that a JDBC result is at, for tools that may block. */
    public static Cells of(ResultSet result) {
        return new Cells(new Row() {
            @Override
            public <T> @Nullable T get(int index, Class<T> type) {
                try {
                    return type == byte[].class
                            ? type.cast(result.getBytes(index + 1))
                            : result.getObject(index + 1, type);
                } catch (SQLException e) {
                    throw new IllegalStateException(e);
                }
            }
        });
    }

    /** For the columns of an outer join, which begin with a number: passes over them all if that is null. */
    public boolean skipIfNull(int columns) {
        boolean absent = row.get(next, Long.class) == null;
        next += absent ? columns : 0;
        return absent;
    }

    /** Null reads as 0. */
    public long int8() {
        Long value = row.get(next++, Long.class);
        return value == null ? 0 : value;
    }

    public int int4() {
        return value(Integer.class);
    }

    public boolean bool() {
        return value(Boolean.class);
    }

    public String text() {
        return requireNonNull(optionalText());
    }

    public @Nullable String optionalText() {
        String text = row.get(next++, String.class);
        characters += text == null ? 0 : text.length();
        return text;
    }

    /** How much text has been read from this row. */
    long characters() {
        return characters;
    }

    public <T> @Nullable T optional(Function<String, T> parse) {
        String text = optionalText();
        return text == null ? null : parse.apply(text);
    }

    public byte[] bytes() {
        return value(byte[].class);
    }

    public Instant time() {
        return value(OffsetDateTime.class).toInstant();
    }

    public <T> T value(Class<T> type) {
        return requireNonNull(row.get(next++, type));
    }
}
