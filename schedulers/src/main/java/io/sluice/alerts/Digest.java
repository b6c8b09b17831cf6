package io.sluice.alerts;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;

/** The alerts that go into one message. However many there are, it keeps only the first few and a count of each kind. */
final class Digest {
    private static final int LISTED = 10;
    private static final int MAX_LINE_LENGTH = 400;

    private final List<Alert> first = new ArrayList<>();
    private final Map<String, Integer> counts = new TreeMap<>();
    private int total;
    private Instant newest = Instant.MIN;

    void add(Alert alert) {
        if (total++ < LISTED) {
            first.add(alert);
        }
        counts.merge(alert.kind(), 1, Integer::sum);
        newest = alert.at().isAfter(newest) ? alert.at() : newest;
    }

    int total() {
        return total;
    }

    List<Alert> first() {
        return first;
    }

    Map<String, Integer> counts() {
        return counts;
    }

    Instant oldest() {
        return first.get(0).at();
    }

    Instant newest() {
        return newest;
    }

    String text() {
        var lines = new StringJoiner("\n");
        if (total > LISTED) {
            lines.add("Sluice has " + total + " new alerts:");
            counts.forEach((kind, count) -> lines.add(count + " × " + kind));
            lines.add("The first of them:");
        }
        for (Alert alert : first) {
            String line = alert.text().replaceAll("\\R", " ");
            lines.add(line.length() > MAX_LINE_LENGTH ? line.substring(0, MAX_LINE_LENGTH) + "…" : line);
        }
        return lines.toString();
    }
}
