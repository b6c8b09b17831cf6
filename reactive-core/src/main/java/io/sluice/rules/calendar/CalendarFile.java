package io.sluice.rules.calendar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.time.LocalDate;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The calendars in the jar: {@code date,kind,name} in the order of the days, with no quotes. */
public final class CalendarFile {
    private CalendarFile() {}

    /** The calendars that come with Sluice. */
    public static List<CalendarYear> shipped() {
        return Stream.of(
                        shipped("HKEX.csv", Exchange.HKEX, false),
                        shipped("NYSE.csv", Exchange.NYSE, false),
                        shipped("SSE.csv", Exchange.SSE, false),
                        shipped("SSE-2027-provisional.csv", Exchange.SSE, true))
                .flatMap(List::stream)
                .toList();
    }

    private static List<CalendarYear> shipped(String name, Exchange exchange, boolean provisional) {
        try (InputStream file = requireNonNull(CalendarFile.class.getResourceAsStream("/calendars/" + name))) {
            List<CalendarYear.Day> days = new String(file.readAllBytes(), UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> line.split(",", 3))
                    .map(cells -> new CalendarYear.Day(
                            LocalDate.parse(cells[0]), Wire.parse(CalendarYear.Kind.class, cells[1]), cells[2]))
                    .toList();
            return byYear(days, exchange, provisional);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One calendar for each year that has one of the days, which are in order. */
    public static List<CalendarYear> byYear(List<CalendarYear.Day> days, Exchange exchange, boolean provisional) {
        return days.stream()
                .collect(Collectors.groupingBy(day -> day.date().getYear(), TreeMap::new, Collectors.toList()))
                .entrySet()
                .stream()
                .map(year -> new CalendarYear(exchange, year.getKey(), provisional, List.copyOf(year.getValue())))
                .toList();
    }
}
