package io.sluice.backoffice.imports;

import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What a file would bring in.
 *
 * @param rows how many of each kind
 * @param totals by what they add up and the currency, such as {@code available HKD}
 * @param ignored the columns and sheets that were not read
 */
public record ImportSummary(SortedMap<String, Long> rows, SortedMap<String, String> totals, List<String> ignored) {
    Map<String, String> facts() {
        Map<String, String> facts = new TreeMap<>(totals);
        rows.forEach((kind, count) -> facts.put(kind + " rows", count.toString()));
        if (!ignored.isEmpty()) {
            facts.put("ignored", String.join(", ", ignored));
        }
        return facts;
    }
}
