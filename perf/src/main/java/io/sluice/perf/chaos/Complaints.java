package io.sluice.perf.chaos;

import java.util.ArrayList;
import java.util.List;

/** What went wrong, in words. Only the first few are kept. */
final class Complaints {
    private static final int KEPT = 30;

    private final List<String> first = new ArrayList<>();

    synchronized void add(String complaint) {
        if (first.size() < KEPT) {
            first.add(complaint);
        }
    }

    synchronized List<String> first() {
        return List.copyOf(first);
    }
}
