package io.sluice.backoffice.audit;

import java.util.ArrayList;
import java.util.List;

/** What is wrong. Only the first are kept, so that a wholly broken database cannot fill the heap. */
final class Findings {
    private static final int KEPT = 1000;

    private final List<String> first = new ArrayList<>();
    private long count;

    void add(String finding) {
        if (count++ < KEPT) {
            // Findings quote stored text, which must not be able to drive a terminal or forge a line.
            first.add(finding.replaceAll("\\p{Cc}", "?"));
        }
    }

    boolean full() {
        return count >= KEPT;
    }

    List<String> first() {
        return List.copyOf(first);
    }

    long count() {
        return count;
    }
}
