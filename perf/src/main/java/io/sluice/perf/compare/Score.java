package io.sluice.perf.compare;

import java.util.Collections;
import java.util.List;
import java.util.Locale;

/** One contestant's rounds, in withdrawals per second. */
record Score(int concurrency, List<Double> rounds) {
    double median() {
        List<Double> sorted = rounds.stream().sorted().toList();
        return (sorted.get((sorted.size() - 1) / 2) + sorted.get(sorted.size() / 2)) / 2;
    }

    @Override
    public String toString() {
        double lowest = Collections.min(rounds);
        double highest = Collections.max(rounds);
        return String.format(
                Locale.ROOT,
                "%,7.0f/s  (%,.0f to %,.0f, spread %.0f%%)  concurrency %d",
                median(),
                lowest,
                highest,
                100 * (highest - lowest) / median(),
                concurrency);
    }
}
