package io.sluice.simulation;

import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;

/** A file from a bank. It claims to list every movement from the beginning of its first day up to a moment. */
record Statement(String channel, LocalDate firstDay, Instant until, List<Entry> entries, boolean wrong) {
    /**
     * One line. Files that overlap have equal ones.
     *
     * @param number which of the transfer's movements it is; negative if the bank made no such movement
     */
    record Entry(BankLine transfer, int number, Instant at, long minorUnits) {
        LocalDate day() {
            return TradingDay.dateAt(at);
        }

        Money amount() {
            return new Money(minorUnits, transfer.amount.ccy());
        }

        /** A false line in its place, or beside it. */
        Entry misprinted(long otherMinorUnits) {
            return new Entry(transfer, -1 - number, at, otherMinorUnits);
        }
    }

    LocalDate lastDay() {
        return TradingDay.dateAt(until);
    }

    /** A wrong file for the same time. */
    Statement listing(List<Entry> others) {
        return new Statement(channel, firstDay, until, others, true);
    }
}
