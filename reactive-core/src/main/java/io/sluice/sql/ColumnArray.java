package io.sluice.sql;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufAllocator;
import io.netty.buffer.ByteBufUtil;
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
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * One column of many rows, as a PostgreSQL array in binary form. The driver's own arrays travel as text, which both
 * sides must quote and parse value by value.
 */
public final class ColumnArray {
    /** PostgreSQL counts microseconds from the year 2000. */
    private static final long MICROS_TO_2000 = 946_684_800_000_000L;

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
    private final Consumer<ByteBuf> elements;
    private final int size;

    <T> ColumnArray(Element type, Collection<T> rows, BiConsumer<T, ByteBuf> element) {
        this.type = type;
        this.size = rows.size();
        this.elements = out -> rows.forEach(row -> element.accept(row, out));
    }

    public static <T> ColumnArray int8(Collection<T> rows, ToLongFunction<T> value) {
        return new ColumnArray(Element.INT8, rows, (row, out) -> writeInt8(out, value.applyAsLong(row)));
    }

    public static <T> ColumnArray text(Collection<T> rows, Function<T, String> value) {
        return new ColumnArray(Element.TEXT, rows, (row, out) -> writeText(out, value.apply(row)));
    }

    public static long micros(Instant moment) {
        return moment.getEpochSecond() * 1_000_000 + moment.getNano() / 1000;
    }

    static void writeInt8(ByteBuf out, long value) {
        out.writeInt(Long.BYTES).writeLong(value);
    }

    static void writeNull(ByteBuf out) {
        out.writeInt(-1);
    }

    static void writeText(ByteBuf out, @Nullable String text) {
        if (text == null) {
            writeNull(out);
        } else {
            int lengthAt = out.writerIndex();
            out.writeInt(0);
            out.setInt(lengthAt, ByteBufUtil.writeUtf8(out, text));
        }
    }

    static void writeTime(ByteBuf out, @Nullable Instant moment) {
        if (moment == null) {
            writeNull(out);
        } else {
            writeInt8(out, micros(moment) - MICROS_TO_2000);
        }
    }

    private ByteBuf encode() {
        ByteBuf out = Unpooled.buffer(20 + size * (type == Element.TEXT ? 24 : 12));
        // One dimension, maybe with nulls; its element type, its length and its first index.
        out.writeInt(1).writeInt(1).writeInt(type.elementOid).writeInt(size).writeInt(1);
        elements.accept(out);
        return out;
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
