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
 * @param enough whether a row with these columns is the header
 * @param needs the same in words
 */
public record Layout(Map<String, String> columns, Predicate<Set<String>> enough, String needs) {
    private static final Pattern SPACING = Pattern.compile("[\\s_.-]+");

    /** Each column is found under its own name, and under any of its other headings. */
    public static Layout of(Map<String, List<String>> headings, Predicate<Set<String>> enough, String needs) {
        Map<String, String> columns = new HashMap<>();
        headings.forEach((column, others) -> others.forEach(heading -> columns.put(fold(heading), column)));
        return new Layout(columns, enough, needs);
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
        for (int index = 0; index < cells.size(); index++) {
            String heading = fold(cells.get(index).toString());
            int bracket = heading.indexOf('(');
            String column = columns.getOrDefault(
                    heading, bracket > 0 && heading.endsWith(")") ? columns.get(heading.substring(0, bracket)) : null);
            if (column != null) {
                found.computeIfAbsent(column, name -> new ArrayList<>()).add(index);
            }
        }
        return found;
    }
}
