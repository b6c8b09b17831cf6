package io.sluice.backoffice.statements;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/**
 * One statement, page or report within a file, for one account and currency. No two of its entries are one movement.
 *
 * @param digest of its entries and of what the bank calls it, so the same whenever it is read again
 */
public record StatementPart(
        StatementSummary summary, StatementFormat format, long digest, Page page, Period period, Entries entries) {

    /**
     * Its place in a statement of several pages.
     *
     * @param statement what the bank calls that statement, or empty
     * @param number 0 if the file does not say
     */
    public record Page(String statement, int number, boolean first, boolean last) {
        public static final Page ONLY = new Page("", 0, true, true);

        public boolean only() {
            return first && last;
        }
    }

    /**
     * The time that it says it is about. What it does not say is null.
     *
     * @param beginsLate it begins after the start of its first day
     * @param asOf when the bank made it, or where its period ends if that is earlier
     */
    public record Period(
            @Nullable LocalDate firstDay,
            @Nullable LocalDate lastDay,
            boolean beginsLate,
            @Nullable Instant asOf) {
        public static final Period UNSTATED = new Period(null, null, false, null);
    }

    /**
     * When its entries were booked, and their sums in minor units, both positive.
     *
     * @param latest in Hong Kong; an entry with no time counts from the start of its day
     */
    public record Entries(
            @Nullable LocalDate earliest, @Nullable LocalDateTime latest, long credits, long debits) {}

    /** The first day of its period or of its entries. */
    public @Nullable LocalDate firstDay() {
        LocalDate stated = period.firstDay();
        LocalDate booked = entries.earliest();
        return stated == null || (booked != null && booked.isBefore(stated)) ? booked : stated;
    }

    /** The last day of its period or of its entries. */
    public @Nullable LocalDate lastDay() {
        LocalDate stated = period.lastDay();
        LocalDate booked = entries.latest() == null ? null : entries.latest().toLocalDate();
        return stated == null || (booked != null && booked.isAfter(stated)) ? booked : stated;
    }
}
