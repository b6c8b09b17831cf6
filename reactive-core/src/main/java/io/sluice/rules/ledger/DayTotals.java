package io.sluice.rules.ledger;

import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;

/** How much has left and reached one user on each recent transaction date, over all of their accounts, less what failed. */
public record DayTotals(Map<Day, Long> minorUnits) {
    public static final DayTotals NONE = new DayTotals(Map.of());

    /** Each is added up by itself. */
    public enum Direction {
        IN,
        OUT,
        /** Paid into {@code fees}. It is kept apart so that a large withdrawal does not send each later commission to review. */
        FEES,
        /** Unsettled money that was paid into a clearing account. Its date is the one on which it settles. */
        SPENT
    }

    /** Names one total. */
    public record Day(Direction direction, String ccy, LocalDate date) {}

    public long on(Day day) {
        return minorUnits.getOrDefault(day, 0L);
    }

    /** The totals of the same date and direction in other currencies, by code. */
    public Map<String, Long> besides(Day day) {
        Map<String, Long> others = new TreeMap<>();
        minorUnits.forEach((other, total) -> {
            if (other.direction() == day.direction() && other.date().equals(day.date()) && !other.equals(day)) {
                others.put(other.ccy(), total);
            }
        });
        return others.isEmpty() ? Map.of() : others;
    }

    /** Adds to one total, and forgets the dates that no Procedure can be given any more. */
    public DayTotals plus(Day day, long change, LocalDate today) {
        Map<Day, Long> totals = new LinkedHashMap<>(minorUnits);
        // Far above any threshold, and far below overflow.
        totals.put(day, Math.min(on(day) + change, Long.MAX_VALUE / 2));
        // Yesterday is still open in New York until about 05:00 in Hong Kong.
        LocalDate oldest = today.minusDays(1);
        totals.entrySet()
                .removeIf(
                        total -> total.getValue() <= 0 || total.getKey().date().isBefore(oldest));
        return new DayTotals(totals);
    }
}
