package io.sluice.storage.store;

import io.sluice.storage.sql.Columns;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Pattern;
import org.springframework.util.ConcurrentLruCache;

/**
 * One part of the statement that writes a batch. The parts run in no set order and do not see each other's rows, so no
 * two may touch the same row.
 *
 * @param mustChange how many rows it must change, or else the batch was overtaken
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Write(String sql, Object[] values, int mustChange) {
    static final int ANY = -1;

    private static final Pattern PARAMETER = Pattern.compile("\\$(\\d+)");

    /** Few combinations of parts occur, so each one's text is built once. */
    private static final ConcurrentLruCache<List<Shape>, String> TEXTS = new ConcurrentLruCache<>(1024, Write::text);

    private record Shape(String sql, int parameters, boolean checked) {}

    /** A row to update, with the revision at which it was read. */
    record Update<T>(T row, int readAt) {}

    static <T> void add(List<Write> writes, String sql, Columns<T> columns, Collection<T> rows) {
        if (!rows.isEmpty()) {
            writes.add(new Write(sql, columns.bind(rows), ANY));
        }
    }

    static <T> void addChecked(List<Write> writes, String sql, Columns<T> columns, Collection<T> rows) {
        if (!rows.isEmpty()) {
            writes.add(new Write(sql, columns.bind(rows), rows.size()));
        }
    }

    /**
     * One statement that does all the parts, or fails whole.
     *
     * @param first a select list, which is worked out before anything is written, and begins the statement's one row
     */
    static Write join(Write first, List<Write> parts) {
        List<Shape> shapes = new ArrayList<>(parts.size() + 1);
        List<Object> values = new ArrayList<>(32);
        shapes.add(first.addTo(values));
        long mustChange = 0;
        for (Write part : parts) {
            shapes.add(part.addTo(values));
            mustChange += Math.max(0, part.mustChange());
        }
        values.add(mustChange);
        return new Write(TEXTS.get(shapes), values.toArray(), ANY);
    }

    private Shape addTo(List<Object> all) {
        Collections.addAll(all, values);
        return new Shape(sql, values.length, mustChange != ANY);
    }

    private static String text(List<Shape> shapes) {
        var parts = new StringJoiner(",\n", "WITH ", "\n");
        var changed = new StringJoiner(" + ").setEmptyValue("0");
        int parameters = shapes.get(0).parameters();
        for (int index = 1; index < shapes.size(); index++) {
            Shape part = shapes.get(index);
            int before = parameters;
            String sql = PARAMETER
                    .matcher(part.sql())
                    .replaceAll(number -> "\\$" + (before + Integer.parseInt(number.group(1))));
            parts.add("part%d AS (%s%s)".formatted(index, sql, part.checked() ? " RETURNING 1" : ""));
            if (part.checked()) {
                changed.add("(SELECT count(*) FROM part%d)".formatted(index));
            }
            parameters += part.parameters();
        }
        return "%sSELECT %s, CASE WHEN %s <> $%d THEN overtaken() END"
                .formatted(parts, shapes.get(0).sql(), changed, parameters + 1);
    }
}
