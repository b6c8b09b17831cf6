package io.sluice.rules.calendar;

import static java.util.Objects.requireNonNull;

import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The trading days of every market. Immutable. */
public final class TradingCalendar {
    private record YearKey(Exchange exchange, int year) {}

    private record DayKey(Market market, LocalDate date) {}

    private record Year(CalendarYear calendar, Set<LocalDate> closures) {}

    private final Map<Market, MarketHours> hours;
    private final Map<YearKey, Year> years;
    private final Map<DayKey, SpecialDay> specialDays;

    private TradingCalendar(
            Map<Market, MarketHours> hours, Map<YearKey, Year> years, Map<DayKey, SpecialDay> specialDays) {
        this.hours = hours;
        this.years = years;
        this.specialDays = specialDays;
    }

    /** A market that {@code hours} leaves out keeps its usual cut-off. */
    public static TradingCalendar of(Map<Market, MarketHours> hours, List<CalendarYear> years) {
        Map<Market, MarketHours> all = new EnumMap<>(Market.class);
        for (Market market : Market.values()) {
            all.put(market, hours.getOrDefault(market, new MarketHours(market.usualCutOff(), false)));
        }
        var calendar = new TradingCalendar(all, Map.of(), Map.of());
        for (CalendarYear year : years) {
            calendar = calendar.with(year);
        }
        return calendar;
    }

    public TradingCalendar with(CalendarYear year) {
        Set<LocalDate> closures = year.days().stream()
                .filter(day -> day.kind() == CalendarYear.Kind.CLOSED)
                .map(CalendarYear.Day::date)
                .collect(Collectors.toSet());
        Map<YearKey, Year> changed = new HashMap<>(years);
        changed.put(new YearKey(year.exchange(), year.year()), new Year(year, closures));
        return new TradingCalendar(hours, changed, specialDays);
    }

    public TradingCalendar with(SpecialDay day) {
        Map<DayKey, SpecialDay> changed = new HashMap<>(specialDays);
        changed.put(new DayKey(day.market(), day.date()), day);
        changed.values().removeIf(special -> !special.closed() && special.cutOff() == null);
        return new TradingCalendar(hours, years, changed);
    }

    /** The first trading day whose cut-off is still ahead. The cut-off instant itself is too late. */
    public TradingDay transactionDay(Market market, Instant now, @Nullable LocalDate notBefore) {
        LocalDate today = LocalDate.ofInstant(now, hours(market).alwaysOpen() ? TradingDay.HONG_KONG : market.zone());
        TradingDay day = onOrAfter(market, notBefore != null && notBefore.isAfter(today) ? notBefore : today);
        return day.cutOff().isAfter(now) ? day : onOrAfter(market, day.date().plusDays(1));
    }

    public TradingDay onOrAfter(Market market, LocalDate first) {
        LocalDate date = first;
        while (!trades(market, date)) {
            date = date.plusDays(1);
        }
        return new TradingDay(date, cutOff(market, date), covers(market, date.getYear()));
    }

    public Instant cutOff(Market market, LocalDate date) {
        SpecialDay special = special(market, date);
        if (special != null && special.cutOff() != null) {
            return date.atTime(special.cutOff()).atZone(market.zone()).toInstant();
        }
        MarketHours usual = hours(market);
        return usual.alwaysOpen()
                ? TradingDay.beginningOf(date.plusDays(1))
                : date.atTime(usual.cutOff()).atZone(market.zone()).toInstant();
    }

    public boolean trades(Market market, LocalDate date) {
        SpecialDay special = special(market, date);
        if (special != null && special.closed()) {
            return false;
        }
        if (hours(market).alwaysOpen()) {
            return true;
        }
        if (weekend(date)) {
            return false;
        }
        for (Exchange exchange : market.exchanges()) {
            if (closed(exchange, date)) {
                return false;
            }
        }
        return true;
    }

    /** The first weekday, from a date on, that is not one of an exchange's holidays. Banks keep the same ones. */
    public LocalDate bankDay(@Nullable Exchange holidays, LocalDate first) {
        LocalDate date = first;
        while (weekend(date) || (holidays != null && closed(holidays, date))) {
            date = date.plusDays(1);
        }
        return date;
    }

    public boolean covers(Market market, int year) {
        for (Exchange exchange : market.exchanges()) {
            if (!years.containsKey(new YearKey(exchange, year))) {
                return hours(market).alwaysOpen();
            }
        }
        return true;
    }

    public List<CalendarYear> years() {
        return years.values().stream()
                .map(Year::calendar)
                .sorted(Comparator.comparing(CalendarYear::exchange).thenComparing(CalendarYear::year))
                .toList();
    }

    public List<SpecialDay> specialDays() {
        return specialDays.values().stream()
                .sorted(Comparator.comparing(SpecialDay::date).thenComparing(SpecialDay::market))
                .toList();
    }

    private @Nullable SpecialDay special(Market market, LocalDate date) {
        return specialDays.isEmpty() ? null : specialDays.get(new DayKey(market, date));
    }

    private static boolean weekend(LocalDate date) {
        return date.getDayOfWeek() == DayOfWeek.SATURDAY || date.getDayOfWeek() == DayOfWeek.SUNDAY;
    }

    private boolean closed(Exchange exchange, LocalDate date) {
        Year year = years.get(new YearKey(exchange, date.getYear()));
        return year != null && year.closures().contains(date);
    }

    private MarketHours hours(Market market) {
        return requireNonNull(hours.get(market));
    }
}
