package io.sluice.storage.store;

import io.sluice.storage.sql.Cells;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A row of {@code batch}: the table of contents of one commit.
 *
 * @param content the XOR of the seals of its Flows and audit entries
 * @param entries the {@linkplain EntryRow#name names} of its audit entries, as a JSON list
 */
@SuppressWarnings("ArrayRecordComponent") // These are bytes on their way to or from the database, and never compared.
public record BatchRow(
        long id, long content, byte[] flows, @Nullable String entries) {
    private static final int SPAN_BYTES = Long.BYTES + 2 * Integer.BYTES;

    /** The Flows of one Procedure in one batch, by version. */
    public record Span(long procedureId, int first, int last) {}

    static BatchRow of(long id, long content, Collection<Span> spans, List<String> entryNames) {
        ByteBuffer flows = ByteBuffer.allocate(spans.size() * SPAN_BYTES);
        spans.forEach(
                span -> flows.putLong(span.procedureId()).putInt(span.first()).putInt(span.last()));
        return new BatchRow(id, content, flows.array(), entryNames.isEmpty() ? null : StoredJson.write(entryNames));
    }

    /** Reads {@code id, content, flows, entries}. */
    public static BatchRow read(Cells cells) {
        return new BatchRow(cells.int8(), cells.int8(), cells.bytes(), cells.optionalText());
    }

    public List<Span> spans() {
        List<Span> spans = new ArrayList<>(flows.length / SPAN_BYTES);
        for (ByteBuffer bytes = ByteBuffer.wrap(flows); bytes.remaining() >= SPAN_BYTES; ) {
            spans.add(new Span(bytes.getLong(), bytes.getInt(), bytes.getInt()));
        }
        return spans;
    }

    public List<String> entryNames() {
        return entries == null ? List.of() : List.of(StoredJson.read(entries, String[].class));
    }
}
