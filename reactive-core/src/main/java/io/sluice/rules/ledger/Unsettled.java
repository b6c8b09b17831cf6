package io.sluice.rules.ledger;

import io.sluice.rules.calendar.TradingDay;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Money that cannot be withdrawn yet, by the day on which it can.
 *
 * @param lots in date order, one for each date, and each above zero
 */
public record Unsettled(List<Lot> lots) {
    public static final Unsettled NONE = new Unsettled(List.of());

    /** An amount that is withdrawable once this day begins in Hong Kong. */
    public record Lot(LocalDate date, long minorUnits) {}

    /** None if there is no date. */
    public static Unsettled of(@Nullable LocalDate date, long minorUnits) {
        return date == null || minorUnits <= 0 ? NONE : new Unsettled(List.of(new Lot(date, minorUnits)));
    }

    /** Adds amounts up by date, and keeps the sums that are above zero. */
    public static Unsettled sum(Stream<Lot> changes) {
        Map<LocalDate, Long> sums = new TreeMap<>();
        changes.forEach(change -> sums.merge(change.date(), change.minorUnits(), Long::sum));
        return new Unsettled(sums.entrySet().stream()
                .filter(sum -> sum.getValue() > 0)
                .map(sum -> new Lot(sum.getKey(), sum.getValue()))
                .toList());
    }

    public boolean isEmpty() {
        return lots.isEmpty();
    }

    public long total() {
        long total = 0;
        for (Lot lot : lots) {
            total += lot.minorUnits();
        }
        return total;
    }

    /** The day on which all of it is withdrawable. Null if there is none. */
    public @Nullable LocalDate lastDate() {
        return isEmpty() ? null : lots.get(lots.size() - 1).date();
    }

    /** Without what has settled by this moment. */
    public Unsettled at(Instant now) {
        if (isEmpty()) {
            return this;
        }
        LocalDate today = TradingDay.dateAt(now);
        return sum(lots.stream().filter(lot -> lot.date().isAfter(today)));
    }

    public Unsettled plus(Unsettled more) {
        return more.isEmpty() ? this : sum(Stream.concat(lots.stream(), more.lots.stream()));
    }

    /** No date goes below zero. */
    public Unsettled minus(Unsettled less) {
        return less.isEmpty()
                ? this
                : sum(Stream.concat(
                        lots.stream(), less.lots.stream().map(lot -> new Lot(lot.date(), -lot.minorUnits()))));
    }

    /** Up to this much of it, of what settles first. */
    public Unsettled earliest(long minorUnits) {
        List<Lot> taken = new ArrayList<>();
        long left = minorUnits;
        for (Lot lot : lots) {
            if (left > 0) {
                taken.add(new Lot(lot.date(), Math.min(left, lot.minorUnits())));
            }
            left -= lot.minorUnits();
        }
        return new Unsettled(List.copyOf(taken));
    }

    /** Up to this much of it, of what settles last. A purchase uses this up, and leaves the settled cash. */
    public Unsettled latest(long minorUnits) {
        return minus(earliest(total() - minorUnits));
    }

    /** What an amount must take of it, once the settled part of the funds that it lies in has been used. */
    public Unsettled neededFor(long minorUnits, long funds) {
        return earliest(minorUnits - Math.max(0, funds - total()));
    }

    /** For an amount that this is a part of: none of that amount is withdrawable before the date, if there is one. */
    public Unsettled allNotBefore(@Nullable LocalDate date, long minorUnits) {
        if (date == null) {
            return this;
        }
        Unsettled later = sum(lots.stream().filter(lot -> lot.date().isAfter(date)));
        return later.plus(of(date, minorUnits - later.total()));
    }
}
