package io.sluice.storage.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** Writes the elements of one array in PostgreSQL's binary form. */
final class ArrayBytes {
    /** PostgreSQL counts microseconds from the year 2000. */
    private static final long MICROS_TO_2000 = 946_684_800_000_000L;

    private static final int HEADER_BYTES = 20;
    private static final int NULL = -1;

    private ByteBuffer out;

    ArrayBytes(int elementOid, int size, int usualBytes) {
        out = ByteBuffer.allocate(HEADER_BYTES + size * usualBytes);
        header(elementOid, size);
    }

    void int8(long value) {
        element(Long.BYTES).putLong(value);
    }

    void int8Array(long @Nullable [] values) {
        if (values == null) {
            element(NULL);
            return;
        }
        element(HEADER_BYTES + values.length * (Integer.BYTES + Long.BYTES));
        header(ColumnArray.Element.INT8.oid(), values.length);
        for (long value : values) {
            int8(value);
        }
    }

    void int4(int value) {
        element(Integer.BYTES).putInt(value);
    }

    void bool(boolean value) {
        element(1).put((byte) (value ? 1 : 0));
    }

    /** 0 is written as null. */
    void optionalId(long id) {
        if (id == 0) {
            element(NULL);
        } else {
            int8(id);
        }
    }

    void text(@Nullable String text) {
        if (text == null) {
            element(NULL);
        } else {
            bytes(text.getBytes(UTF_8));
        }
    }

    void bytes(byte[] bytes) {
        element(bytes.length).put(bytes);
    }

    /** Begins an element that has fields of its own. Returns what {@link #endRow} needs. */
    int beginRow(int fields) {
        return element(Integer.BYTES).putInt(fields).position() - Integer.BYTES;
    }

    void beginField(int typeOid) {
        room(Integer.BYTES).putInt(typeOid);
    }

    /** Fills in the element's length, which stands before it. */
    void endRow(int start) {
        out.putInt(start - Integer.BYTES, out.position() - start);
    }

    void time(@Nullable Instant moment) {
        if (moment == null) {
            element(NULL);
        } else {
            int8(ColumnArray.micros(moment) - MICROS_TO_2000);
        }
    }

    ByteBuffer finish() {
        return out.flip();
    }

    /** One dimension, maybe with nulls; its element type, its length and its first index. */
    private void header(int elementOid, int size) {
        out.putInt(1).putInt(1).putInt(elementOid).putInt(size).putInt(1);
    }

    private ByteBuffer element(int length) {
        return room(Integer.BYTES + Math.max(0, length)).putInt(length);
    }

    private ByteBuffer room(int needed) {
        if (out.remaining() < needed) {
            out = ByteBuffer.allocate(2 * (out.capacity() + needed)).put(out.flip());
        }
        return out;
    }
}
