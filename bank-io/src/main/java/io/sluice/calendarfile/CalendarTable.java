package io.sluice.calendarfile;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.backoffice.matching.Spool;
import io.sluice.decision.Rejection;
import io.sluice.rules.calendar.CalendarFile;
import io.sluice.rules.calendar.CalendarYear;
import io.sluice.rules.calendar.Exchange;
import io.sluice.rules.kernel.Wire;
import io.sluice.table.Layout;
import io.sluice.table.Spelling;
import io.sluice.table.TableFile;
import io.sluice.table.TableRow;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Reads calendars from CSV with the columns {@code date}, {@code kind} and, if wanted, {@code name}. */
public final class CalendarTable {
    private static final Layout LAYOUT = Layout.of(
            Map.of("date", List.of("date"), "kind", List.of("kind"), "name", List.of("name")),
            columns -> columns.containsAll(List.of("date", "kind")),
            "the columns date and kind");
    private static final Spelling SPELLING = new Spelling(UTF_8, Spelling.DateOrder.YMD, null, "");
    private static final int MAX_NAME_LENGTH = 255;

    private CalendarTable() {}

    /** One calendar for each year that the file has a day in. */
    public static Mono<List<CalendarYear>> read(byte[] file, Exchange exchange, boolean provisional) {
        try {
            UTF_8.newDecoder().decode(ByteBuffer.wrap(file));
        } catch (CharacterCodingException e) {
            return Mono.error(Rejection.invalid("file", "is not UTF-8. Save it as \"CSV UTF-8\""));
        }
        // The line break keeps a last row that has no name from looking cut off.
        return Spool.of(Flux.just(file, new byte[] {'\n'}))
                .flatMap(spooled -> Spool.use(spooled, () -> days(spooled)))
                .map(days -> CalendarFile.byYear(days, exchange, provisional));
    }

    private static List<CalendarYear.Day> days(Path file) throws IOException {
        Map<LocalDate, CalendarYear.Day> days = new TreeMap<>();
        TableFile.read(file, LAYOUT, SPELLING, row -> {
            CalendarYear.Day day = day(row);
            CalendarYear.Day other = days.put(day.date(), day);
            if (other != null && other.kind() != day.kind()) {
                throw row.fault("date", "is listed as both closed and half_day");
            }
        });
        if (days.isEmpty()) {
            throw Rejection.invalid("file", "needs at least one day");
        }
        return List.copyOf(days.values());
    }

    private static CalendarYear.Day day(TableRow row) {
        if (row.text("name").length() > MAX_NAME_LENGTH) {
            throw row.fault("name", "has more than 255 characters");
        }
        LocalDate date;
        try {
            date = row.date("date").toLocalDate();
        } catch (Rejection unreadable) {
            throw row.fault("date", "must be a day that exists, with its year first, as in 2027-02-05");
        }
        return new CalendarYear.Day(
                date,
                row.parsed("kind", kind -> Wire.parse(CalendarYear.Kind.class, kind.replaceAll("[ -]", "_"))),
                row.text("name"));
    }
}
