package io.sluice.calendar;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.sluice.decision.Rejection;
import io.sluice.decision.Wire;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jspecify.annotations.Nullable;

/** Reads calendars from CSV with the columns {@code date}, {@code kind} and, if wanted, {@code name}. */
public final class CalendarFile {
    private static final Pattern YEAR_FIRST =
            Pattern.compile("(\\d{4})(?:[-/.年](\\d{1,2})[-/.月](\\d{1,2})日?|(\\d{2})(\\d{2}))(?:[ T]0?0:00(?::00)?Z?)?");
    private static final int MAX_NAME_LENGTH = 255;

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
            return read(file.readAllBytes(), exchange, provisional);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One calendar for each year that the file has a day in. */
    public static List<CalendarYear> read(byte[] file, Exchange exchange, boolean provisional) {
        Map<Integer, Map<LocalDate, CalendarYear.Day>> years = new TreeMap<>();
        List<String> header = null;
        for (CSVRecord record : records(file)) {
            List<String> cells = record.stream().map(String::strip).toList();
            if (header == null) {
                header = asHeader(cells);
            } else if (cells.stream().anyMatch(cell -> !cell.isEmpty()) && asHeader(cells) == null) {
                CalendarYear.Day day = day(header, cells, record.getRecordNumber());
                var other = years.computeIfAbsent(day.date().getYear(), year -> new TreeMap<>())
                        .put(day.date(), day);
                if (other != null && other.kind() != day.kind()) {
                    throw fault(record.getRecordNumber(), day.date() + " is listed as both closed and half_day");
                }
            }
        }
        if (years.isEmpty()) {
            throw Rejection.invalid("file", "needs a header row with the columns date and kind, and at least one day");
        }
        return years.entrySet().stream()
                .map(year -> new CalendarYear(
                        exchange,
                        year.getKey(),
                        provisional,
                        List.copyOf(year.getValue().values())))
                .toList();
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

    private static List<CSVRecord> records(byte[] file) {
        try {
            String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(file)).toString();
            text = text.replace("\uFEFF", "");
            CSVFormat format = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(delimiter(text))
                    .setIgnoreEmptyLines(false)
                    .setIgnoreSurroundingSpaces(true)
                    .get();
            return format.parse(new StringReader(text)).getRecords();
        } catch (CharacterCodingException e) {
            throw Rejection.invalid("file", "is not UTF-8. Save it as \"CSV UTF-8\"");
        } catch (IOException | UncheckedIOException e) {
            throw Rejection.invalid("file", "is not valid CSV: " + e.getMessage());
        }
    }

    /** The separator is whatever stands beside the header's {@code date}. */
    private static char delimiter(String text) {
        Matcher beside = Pattern.compile("(?im)(?:^|([,;\\t|]))[ \"]*date[ \"]*(?:([,;\\t|])|$)")
                .matcher(text);
        String found = beside.find() ? (beside.group(1) != null ? beside.group(1) : beside.group(2)) : null;
        return found == null ? ',' : found.charAt(0);
    }

    private static @Nullable List<String> asHeader(List<String> cells) {
        List<String> names = cells.stream()
                .map(cell -> narrow(cell).toLowerCase(Locale.ROOT))
                .toList();
        return names.contains("date") && names.contains("kind") ? names : null;
    }

    private static CalendarYear.Day day(List<String> header, List<String> cells, long row) {
        Function<String, String> cell = column -> {
            int index = header.indexOf(column);
            return index >= 0 && index < cells.size() ? cells.get(index) : "";
        };
        String name = cell.apply("name");
        if (name.length() > MAX_NAME_LENGTH || name.indexOf('\0') >= 0) {
            throw fault(row, "the name must have at most 255 characters, and no NUL");
        }
        LocalDate date = date(narrow(cell.apply("date")), row);
        try {
            var kind = Wire.parse(
                    CalendarYear.Kind.class, narrow(cell.apply("kind")).replaceAll("[ -]", "_"));
            return new CalendarYear.Day(date, kind, name);
        } catch (IllegalArgumentException e) {
            throw fault(row, "the kind " + e.getMessage());
        }
    }

    private static LocalDate date(String text, long row) {
        Matcher date = YEAR_FIRST.matcher(text);
        String shown = text.substring(0, Math.min(text.length(), 40));
        if (!date.matches()) {
            throw fault(row, "write the date \"" + shown + "\" with its year first, as in 2027-02-05");
        }
        int month = date.group(2) != null ? 2 : 4;
        try {
            return LocalDate.of(
                    Integer.parseInt(date.group(1)),
                    Integer.parseInt(date.group(month)),
                    Integer.parseInt(date.group(month + 1)));
        } catch (DateTimeException e) {
            throw fault(row, "there is no such date as " + shown);
        }
    }

    /** Full-width digits and letters count as the usual ones. A name stays as it was typed. */
    private static String narrow(String cell) {
        return Normalizer.normalize(cell, Normalizer.Form.NFKC).strip();
    }

    private static Rejection fault(long row, String cause) {
        return Rejection.invalid("file", "row " + row + ": " + cause);
    }
}
