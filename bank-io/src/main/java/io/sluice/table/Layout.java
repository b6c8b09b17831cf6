package io.sluice.table;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The columns that a reader looks for.
 *
 * @param columns by heading, folded
 * @param fallbacks headings, folded and best first, that count only in a row with no other for their column
 * @param enough whether a row with these columns is the header
 * @param needs the same in words
 */
public record Layout(Map<String, String> columns, List<String> fallbacks, Predicate<Set<String>> enough, String needs) {
    private static final Pattern SPACING = Pattern.compile("[\\s_.-]+");

    /** Each column is found under its own name, and under any of its other headings. */
    public static Layout of(Map<String, List<String>> headings, Predicate<Set<String>> enough, String needs) {
        Map<String, String> columns = new HashMap<>();
        headings.forEach((column, others) -> others.forEach(heading -> columns.put(fold(heading), column)));
        return new Layout(columns, List.of(), enough, needs);
    }

    /** The same with more headings for its columns. One that already names a column keeps it. */
    public Layout orElse(Map<String, List<String>> headings) {
        Map<String, String> all = new HashMap<>(columns);
        List<String> added = new ArrayList<>();
        headings.forEach((column, others) -> others.stream()
                .map(Layout::fold)
                .filter(heading -> all.putIfAbsent(heading, column) == null)
                .forEach(added::add));
        return new Layout(all, added, enough, needs);
    }

    /** Letter case, width and spacing do not count. */
    public static String fold(String heading) {
        return SPACING.matcher(TableRow.narrow(TableRow.tidy(heading)))
                .replaceAll("")
                .toLowerCase(Locale.ROOT);
    }

    boolean lacksOne(Set<String> found) {
        return columns.values().stream()
                .anyMatch(column -> enough.test(
                        Stream.concat(found.stream(), Stream.of(column)).collect(Collectors.toSet())));
    }

    /** What stands in brackets after a heading that {@link #find} has taken. It is empty if that is only a heading again. */
    String unitIn(String heading) {
        String folded = fold(heading);
        if (columns.containsKey(folded)) {
            return "";
        }
        String brackets = folded.substring(folded.indexOf('(') + 1, folded.length() - 1);
        return columns.containsKey(brackets) ? "" : brackets.replaceFirst("^(?:[单單]位:?|unit:?|in(?!r$))", "");
    }

    /** The places of each column that a row names. A unit in brackets after a heading does not count. */
    Map<String, List<Integer>> find(List<?> cells) {
        Map<String, List<Integer>> found = new HashMap<>();
        Map<String, Integer> ranks = new HashMap<>();
        for (int index = 0; index < cells.size(); index++) {
            String heading = fold(cells.get(index).toString());
            int bracket = heading.indexOf('(');
            if (!columns.containsKey(heading) && bracket > 0 && heading.endsWith(")")) {
                heading = heading.substring(0, bracket);
            }
            String column = columns.get(heading);
            if (column != null) {
                int rank = fallbacks.indexOf(heading);
                if (rank < ranks.getOrDefault(column, Integer.MAX_VALUE)) {
                    ranks.put(column, rank);
                    found.remove(column);
                }
                if (rank == ranks.getOrDefault(column, rank)) {
                    found.computeIfAbsent(column, name -> new ArrayList<>()).add(index);
                }
            }
        }
        return found;
    }
}
