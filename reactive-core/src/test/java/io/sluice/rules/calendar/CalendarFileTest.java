package io.sluice.rules.calendar;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class CalendarFileTest {
    @Test
    void shipsEachExchangesYears() {
        assertThat(CalendarFile.shipped())
                .extracting(year -> year.exchange() + " " + year.year() + (year.provisional() ? "?" : ""))
                .containsExactly(
                        "HKEX 2026", "HKEX 2027", "NYSE 2026", "NYSE 2027", "NYSE 2028", "SSE 2026", "SSE 2027?");
    }
}
