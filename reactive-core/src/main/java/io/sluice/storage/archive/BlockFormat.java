package io.sluice.storage.archive;

import static io.sluice.storage.archive.ProcedureRows.JSON;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * A block is one line of JSON, gzipped, so {@code zcat} reads a whole file. Each table is stored by column, under the
 * column's name: like values then stand together, and compress well.
 */
public final class BlockFormat {
    /** Every later release must read this one. Raise it when a table's columns change, and convert in {@link #read}. */
    private static final int FORMAT = 1;

    private record Stored(int format, Map<String, Map<String, List<@Nullable Object>>> tables) {}

    private BlockFormat() {}

    public static byte[] write(List<ProcedureRows> procedures) throws IOException {
        Map<String, Map<String, List<@Nullable Object>>> tables = new LinkedHashMap<>();
        for (String table : ProcedureRows.TABLES) {
            tables.put(
                    table,
                    columns(procedures.stream()
                            .flatMap(one -> one.in(table).stream())
                            .toList()));
        }
        var bytes = new ByteArrayOutputStream();
        try (var gzip = new GZIPOutputStream(bytes)) {
            gzip.write(JSON.writeValueAsBytes(new Stored(FORMAT, tables)));
            gzip.write('\n');
        }
        return bytes.toByteArray();
    }

    /** In the order of their ids. */
    public static List<ProcedureRows> read(byte[] block) throws IOException {
        Stored stored;
        try (var gzip = new GZIPInputStream(new ByteArrayInputStream(block))) {
            stored = JSON.readValue(gzip.readAllBytes(), Stored.class);
        }
        if (stored.format() != FORMAT) {
            throw new IOException("it has format " + stored.format() + ", which only a later Sluice can read");
        }
        Map<Long, ProcedureRows> procedures = new TreeMap<>();
        stored.tables().forEach((table, columns) -> {
            for (Map<String, Object> row : rows(columns)) {
                procedures
                        .computeIfAbsent(ProcedureRows.number(row, ProcedureRows.idColumn(table)), ProcedureRows::new)
                        .in(table)
                        .add(row);
            }
        });
        return List.copyOf(procedures.values());
    }

    private static Map<String, List<@Nullable Object>> columns(List<Map<String, Object>> rows) {
        Map<String, List<@Nullable Object>> columns = new TreeMap<>();
        rows.forEach(row -> row.keySet().forEach(name -> columns.computeIfAbsent(name, first -> new ArrayList<>())));
        columns.forEach((name, values) -> rows.forEach(row -> values.add(row.get(name))));
        return columns;
    }

    private static List<Map<String, Object>> rows(Map<String, List<@Nullable Object>> columns) {
        List<Map<String, Object>> rows = new ArrayList<>();
        columns.forEach((name, values) -> {
            for (int index = 0; index < values.size(); index++) {
                if (index == rows.size()) {
                    rows.add(new LinkedHashMap<>());
                }
                Object value = values.get(index);
                if (value != null) {
                    rows.get(index).put(name, value);
                }
            }
        });
        return rows;
    }
}
