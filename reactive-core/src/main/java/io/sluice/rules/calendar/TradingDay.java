package io.sluice.rules.calendar;

import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/**
 * One trading day of one market.
 *
 * @param known false if no calendar covers its year, so that it is merely a weekday. No money is sent on such a day.
 */
public record TradingDay(LocalDate date, Instant cutOff, boolean known) {
    public static final ZoneId HONG_KONG = ZoneId.of("Asia/Hong_Kong");

    /** Every market's date begins at midnight in Hong Kong. */
    public static Instant beginningOf(LocalDate date) {
        return date.atStartOfDay(HONG_KONG).toInstant();
    }

    public static LocalDate dateAt(Instant moment) {
        return LocalDate.ofInstant(moment, HONG_KONG);
    }

    /** As YYYYMMDD. */
    public static int digits(LocalDate date) {
        return date.getYear() * 10_000 + date.getMonthValue() * 100 + date.getDayOfMonth();
    }

    public static LocalDate fromDigits(int digits) {
        return LocalDate.of(digits / 10_000, digits / 100 % 100, digits % 100);
    }

    public boolean hasBegun(Instant now) {
        return !now.isBefore(beginningOf(date));
    }
}
