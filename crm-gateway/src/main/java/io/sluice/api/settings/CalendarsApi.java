package io.sluice.api.settings;

import io.sluice.calendarfile.CalendarTable;
import io.sluice.decision.Rejection;
import io.sluice.http.Answers;
import io.sluice.http.By;
import io.sluice.http.Fields;
import io.sluice.http.Required;
import io.sluice.rules.calendar.CalendarYear;
import io.sluice.rules.calendar.Exchange;
import io.sluice.rules.calendar.Market;
import io.sluice.rules.calendar.SpecialDay;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.kernel.Role;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.settings.ChangeSetting;
import io.sluice.rules.settings.Settings;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.store.CurrentSettings;
import io.swagger.v3.oas.annotations.Operation;
import io.swagger.v3.oas.annotations.media.Schema;
import io.swagger.v3.oas.annotations.tags.Tag;
import java.time.LocalTime;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PutMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import reactor.core.publisher.Mono;

@RestController
@RequestMapping("/v1/calendars")
@Tag(name = "Calendars")
class CalendarsApi {
    @Schema(name = "Calendars")
    record CalendarsView(List<YearView> years, List<SpecialDayView> specialDays) {
        static CalendarsView of(Settings settings) {
            return new CalendarsView(
                    settings.calendar().years().stream().map(YearView::of).toList(),
                    settings.calendar().specialDays().stream()
                            .map(SpecialDayView::of)
                            .toList());
        }
    }

    @Schema(name = "CalendarYear")
    record YearView(String exchange, int year, boolean provisional, List<DayView> days) {
        static YearView of(CalendarYear year) {
            List<DayView> days = year.days().stream()
                    .map(day -> new DayView(day.date().toString(), Wire.name(day.kind()), day.name()))
                    .toList();
            return new YearView(year.exchange().name(), year.year(), year.provisional(), days);
        }
    }

    @Schema(name = "CalendarDay")
    record DayView(String date, String kind, String name) {}

    @Schema(name = "SpecialDay")
    record SpecialDayView(
            String market,
            String date,
            boolean closed,
            @Nullable String cutOff) {
        static SpecialDayView of(SpecialDay day) {
            return new SpecialDayView(
                    day.market().name(), day.date().toString(), day.closed(), Answers.id(day.cutOff()));
        }
    }

    record DayChange(
            @Nullable Boolean closed,

            @Schema(description = "In the market's own time zone, as 12:00") @Nullable
            String cutOff,

            @Required @Nullable String remark) {}

    private final Engine engine;
    private final CurrentSettings currentSettings;

    CalendarsApi(Engine engine, CurrentSettings currentSettings) {
        this.engine = engine;
        this.currentSettings = currentSettings;
    }

    @GetMapping
    @Operation(summary = "Read the calendars")
    Mono<CalendarsView> readCalendars() {
        return currentSettings.read().map(CalendarsView::of);
    }

    @PutMapping("/{exchange}/{year}")
    @Operation(
            summary = "Upload one year of an exchange's closures",
            description = "CSV with the columns date, kind (closed or half_day) and name. It replaces that year.")
    Mono<YearView> uploadCalendar(
            @By(Role.ADMIN) Actor actor,
            @PathVariable String exchange,
            @PathVariable String year,
            @RequestParam @Nullable String provisional,
            @RequestBody(required = false) byte @Nullable [] file) {
        Exchange whose = Fields.inPath("exchange", exchange, name -> Wire.parse(Exchange.class, name));
        if (provisional != null && !Set.of("true", "false").contains(provisional)) {
            throw Rejection.invalid("provisional", "must be true or false");
        }
        return CalendarTable.read(Fields.required("file", file), whose, "true".equals(provisional))
                .flatMap(years -> replaceYear(year, years, actor));
    }

    private Mono<YearView> replaceYear(String year, List<CalendarYear> years, Actor actor) {
        // A stray date would otherwise make another year look covered, with hardly a holiday in it.
        for (CalendarYear found : years) {
            if (!Integer.toString(found.year()).equals(year)) {
                throw Rejection.invalid(
                        "file", "has the day " + found.days().get(0).date() + ", which is not in this year");
            }
        }
        return engine.submit(new ChangeSetting(years, actor, null)).thenReturn(YearView.of(years.get(0)));
    }

    @PutMapping("/markets/{market}/days/{date}")
    @Operation(
            summary = "Close a market for a day, or give that day its own cut-off",
            description =
                    "With neither closed nor cut_off, the day is as the yearly calendars say. Waiting Procedures follow.")
    Mono<SpecialDayView> changeDay(
            @By(Role.ADMIN) Actor actor,
            @PathVariable String market,
            @PathVariable String date,
            @RequestBody DayChange body) {
        var day = new SpecialDay(
                Fields.inPath("market", market, Market::parse),
                Fields.parsed("date", date, Fields::date),
                Boolean.TRUE.equals(body.closed()),
                Fields.optional("cut_off", body.cutOff(), CalendarsApi::timeOfDay));
        return engine.submit(new ChangeSetting(List.of(day), actor, Fields.remark(body.remark())))
                .thenReturn(SpecialDayView.of(day));
    }

    private static LocalTime timeOfDay(String text) {
        if (!text.matches("([01][0-9]|2[0-3]):[0-5][0-9]")) {
            throw new IllegalArgumentException("must be a time of day such as 12:00");
        }
        return LocalTime.parse(text);
    }
}
