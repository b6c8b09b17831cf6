package io.sluice.calendar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.decision.Rejection;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CalendarFileTest {
    @Test
    void shipsEachExchangesYears() {
        assertThat(CalendarFile.shipped())
                .extracting(year -> year.exchange() + " " + year.year() + (year.provisional() ? "?" : ""))
                .containsExactly(
                        "HKEX 2026", "HKEX 2027", "NYSE 2026", "NYSE 2027", "NYSE 2028", "SSE 2026", "SSE 2027?");
    }
}
