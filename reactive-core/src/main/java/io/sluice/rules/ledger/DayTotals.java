package io.sluice.rules.ledger;

import java.time.LocalDate;
import java.util.Map;
import java.util.TreeMap;

/** How much an account has withdrawn on each recent transaction date, less what failed. */
public record DayTotals(Map<LocalDate, Long> minorUnits) {
    public static final DayTotals NONE = new DayTotals(Map.of());

    public long on(LocalDate date) {
        return minorUnits.getOrDefault(date, 0L);
    }

    /** Adds to one date's total, and forgets the dates that no withdrawal can be given any more. */
    public DayTotals plus(LocalDate date, long change, LocalDate today) {
        Map<LocalDate, Long> totals = new TreeMap<>(minorUnits);
        // Far above any threshold, and far below overflow.
        totals.put(date, Math.min(on(date) + change, Long.MAX_VALUE / 2));
        // Yesterday is still open in New York until about 05:00 in Hong Kong.
        LocalDate oldest = today.minusDays(1);
        totals.entrySet()
                .removeIf(total -> total.getValue() <= 0 || total.getKey().isBefore(oldest));
        return new DayTotals(totals);
    }
}
