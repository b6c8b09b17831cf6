package io.sluice.storage.sql;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.Unpooled;
import io.r2dbc.postgresql.api.PostgresqlConnection;
import io.r2dbc.postgresql.client.EncodedParameter;
import io.r2dbc.postgresql.codec.Codec;
import io.r2dbc.postgresql.codec.CodecRegistry;
import io.r2dbc.postgresql.message.Format;
import java.time.Instant;
import java.util.Collection;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * One column of many rows, or the rows whole, as a PostgreSQL array in binary form. The driver's own arrays travel as text, which both
 * sides must quote and parse value by value.
 */
public final class ColumnArray {
    /** The element types in use, with their ids in {@code pg_type}. */
    enum Element {
        BOOL(16, 1000),
        BYTEA(17, 1001),
        INT4(23, 1007),
        INT8(20, 1016),
        INT8_ARRAY(1016, 0),
        TEXT(25, 1009),
        TIMESTAMPTZ(1184, 1185),
        /** A composite type has another id in each database, so the server is left to take it from the statement. */
        ROW(2249, 0);

        private final int elementOid;
        private final int arrayOid;

        Element(int elementOid, int arrayOid) {
            this.elementOid = elementOid;
            this.arrayOid = arrayOid;
        }

        int oid() {
            return elementOid;
        }
    }

    private final Element type;
    private final int size;
    private final int usualBytes;
    private final Consumer<ArrayBytes> elements;

    /** It is encoded when its statement is run. */
    private ColumnArray(Element type, int size, int columns, Consumer<ArrayBytes> elements) {
        this.usualBytes = columns * (type == Element.TEXT || type == Element.ROW ? 20 : 12);
        this.type = type;
        this.size = size;
        this.elements = elements;
    }

    public static <T> ColumnArray int8(Collection<T> rows, ToLongFunction<T> value) {
        return of(Element.INT8, rows, (row, out) -> out.int8(value.applyAsLong(row)));
    }

    public static <T> ColumnArray text(Collection<T> rows, Columns.Optionally<T, String> value) {
        return of(Element.TEXT, rows, (row, out) -> out.text(value.of(row)));
    }

    static <T> ColumnArray of(Element type, Collection<T> rows, BiConsumer<T, ArrayBytes> element) {
        return new ColumnArray(type, rows.size(), 1, out -> rows.forEach(row -> element.accept(row, out)));
    }

    static <T> ColumnArray ofRows(Collection<T> rows, int columns, BiConsumer<T, ArrayBytes> element) {
        return new ColumnArray(Element.ROW, rows.size(), columns, out -> rows.forEach(row -> element.accept(row, out)));
    }

    public static long micros(Instant moment) {
        return moment.getEpochSecond() * 1_000_000 + moment.getNano() / 1000;
    }

    private ByteBuf encode() {
        var out = new ArrayBytes(type.elementOid, size, usualBytes);
        elements.accept(out);
        return Unpooled.wrappedBuffer(out.finish());
    }

    static Mono<Void> register(PostgresqlConnection connection, ByteBufAllocator allocator, CodecRegistry registry) {
        return Mono.fromRunnable(() -> registry.addFirst(new Encoder()));
    }

    private static final class Encoder implements Codec<ColumnArray> {
        @Override
        public boolean canEncode(Object value) {
            return value instanceof ColumnArray;
        }

        @Override
        public EncodedParameter encode(Object value) {
            var array = (ColumnArray) value;
            return new EncodedParameter(Format.FORMAT_BINARY, array.type.arrayOid, Mono.just(array.encode()));
        }

        @Override
        public EncodedParameter encode(Object value, int dataType) {
            return encode(value);
        }

        @Override
        public boolean canEncodeNull(Class<?> type) {
            return false;
        }

        @Override
        public EncodedParameter encodeNull() {
            throw new IllegalArgumentException("A column array is never null");
        }

        @Override
        public boolean canDecode(int dataType, Format format, Class<?> type) {
            return false;
        }

        @Override
        public ColumnArray decode(
                @Nullable ByteBuf buffer, int dataType, Format format, Class<? extends ColumnArray> type) {
            throw new IllegalArgumentException("A column array is only ever sent");
        }
    }
}
