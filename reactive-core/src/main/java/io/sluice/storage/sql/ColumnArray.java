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
 * One column of many rows, as a PostgreSQL array in binary form. The driver's own arrays travel as text, which both
 * sides must quote and parse value by value.
 */
public final class ColumnArray {
    /** The element types in use, with their ids in {@code pg_type}. */
    enum Element {
        BOOL(16, 1000),
        INT4(23, 1007),
        INT8(20, 1016),
        TEXT(25, 1009),
        TIMESTAMPTZ(1184, 1185);

        private final int elementOid;
        private final int arrayOid;

        Element(int elementOid, int arrayOid) {
            this.elementOid = elementOid;
            this.arrayOid = arrayOid;
        }
    }

    private final Element type;
    private final int size;
    private final Consumer<ArrayBytes> elements;

    /** It is encoded when its statement is run. */
    private ColumnArray(Element type, int size, Consumer<ArrayBytes> elements) {
        this.type = type;
        this.size = size;
        this.elements = elements;
    }

    public static <T> ColumnArray int8(Collection<T> rows, ToLongFunction<T> value) {
        return new ColumnArray(Element.INT8, rows.size(), out -> {
            for (T row : rows) {
                out.int8(value.applyAsLong(row));
            }
        });
    }

    public static <T> ColumnArray text(Collection<T> rows, Columns.Optionally<T, String> value) {
        return new ColumnArray(Element.TEXT, rows.size(), out -> {
            for (T row : rows) {
                out.text(value.of(row));
            }
        });
    }

    static <T> ColumnArray of(Element type, Collection<T> rows, BiConsumer<T, ArrayBytes> element) {
        return new ColumnArray(type, rows.size(), out -> {
            for (T row : rows) {
                element.accept(row, out);
            }
        });
    }

    public static long micros(Instant moment) {
        return moment.getEpochSecond() * 1_000_000 + moment.getNano() / 1000;
    }

    private ByteBuf encode() {
        var out = new ArrayBytes(type.elementOid, size, type == Element.TEXT ? 20 : 12);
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
