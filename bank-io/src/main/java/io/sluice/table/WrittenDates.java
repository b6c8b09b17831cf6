package io.sluice.table;

import io.sluice.rules.calendar.TradingDay;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.Month;
import java.time.ZoneOffset;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads dates as people spell them. A refusal's words follow the value. */
public final class WrittenDates {
    private static final Pattern TIME = Pattern.compile(
            "(?i)(?:T|,?\\s+)(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?\\s*([AP]M)?\\s*(Z|UTC|GMT|HKT)?([+-]\\d\\d?:?(?:\\d\\d)?)?$");
    private static final Pattern COMPACT =
            Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)(?:[ T]?(\\d\\d)(\\d\\d)(\\d\\d))?");
    private static final Pattern NUMBERS = Pattern.compile("(\\d{1,4}) ?[-/.年] ?(\\d{1,2}) ?[-/.月] ?(\\d{1,4}) ?[日.]?");
    private static final Pattern DAY_FIRST =
            Pattern.compile("(\\d{1,2})(?:st|nd|rd|th)?[-/. ]*([A-Za-z]{3,9})[-/., ]*(\\d{4}|\\d\\d)");
    private static final Pattern MONTH_FIRST =
            Pattern.compile("([A-Za-z]{3,9})[-/. ]*(\\d{1,2})(?:st|nd|rd|th)?[-/., ]+(\\d{4}|\\d\\d)");
    private static final Pattern WEEKDAY = Pattern.compile("(?i)^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +");
    private static final int MONTHS = 12;

    /**
     * A date as a file has it. One with no time is at midnight.
     *
     * @param offset null if it names no zone
     */
    public record Written(LocalDateTime local, @Nullable ZoneOffset offset) {
        /** A time that names no zone is taken to be Hong Kong's. */
        public LocalDateTime inHongKong() {
            return offset == null ? local : LocalDateTime.ofInstant(local.toInstant(offset), TradingDay.HONG_KONG);
        }

        /** When an entry was booked, in Hong Kong. Midnight stands for no time, so it is not moved to another zone. */
        public LocalDateTime booked() {
            return hasTime() ? inHongKong() : local;
        }

        /** The day as it is written, if the entry was booked on another one in Hong Kong. */
        public @Nullable LocalDate otherDay() {
            return local.toLocalDate().equals(booked().toLocalDate()) ? null : local.toLocalDate();
        }

        public Instant instant() {
            return inHongKong().atZone(TradingDay.HONG_KONG).toInstant();
        }

        public boolean hasTime() {
            return !local.toLocalTime().equals(LocalTime.MIDNIGHT);
        }
    }

    private WrittenDates() {}

    public static Written parse(String text, Spelling spelling) {
        try {
            if (isPlainDate(text)) {
                int month = Integer.parseInt(text, 5, 7, 10);
                return new Written(
                        of(text.substring(0, 4), month, Integer.parseInt(text, 8, 10, 10))
                                .atStartOfDay(),
                        null);
            }
            Matcher compact = COMPACT.matcher(text);
            if (compact.matches() && compact.group(4) != null) {
                LocalDate day = of(compact.group(1), number(compact, 2), number(compact, 3));
                return new Written(day.atTime(number(compact, 4), number(compact, 5), number(compact, 6)), null);
            }
            Matcher time = TIME.matcher(text);
            if (text.indexOf(':') < 0 || !time.find()) {
                return new Written(date(text, spelling).atStartOfDay(), null);
            }
            String half = time.group(4);
            int hour = half == null ? number(time, 1) : number(time, 1) % 12 + (half.equalsIgnoreCase("PM") ? 12 : 0);
            LocalDate day = date(text.substring(0, time.start()), spelling);
            return new Written(
                    day.atTime(hour, number(time, 2), time.group(3) == null ? 0 : number(time, 3)), offset(time));
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("is not a day or time that exists", e);
        }
    }

    /** As in 2027-02-05. Most dates are, and this is several times as quick as the patterns. */
    private static boolean isPlainDate(String text) {
        boolean plain = text.length() == "2027-02-05".length();
        for (int index = 0; plain && index < text.length(); index++) {
            char character = text.charAt(index);
            plain = (index == 4 || index == 7) ? character == '-' : character >= '0' && character <= '9';
        }
        return plain;
    }

    private static @Nullable ZoneOffset offset(Matcher time) {
        if (time.group(6) != null) {
            return ZoneOffset.of(time.group(6).replaceFirst("^([+-])(\\d):", "$10$2:"));
        }
        return time.group(5) == null || time.group(5).equalsIgnoreCase("HKT") ? null : ZoneOffset.UTC;
    }

    private static LocalDate date(String text, Spelling spelling) {
        Matcher parts = NUMBERS.matcher(text);
        if (parts.matches()) {
            return ordered(parts, spelling);
        }
        if (parts.usePattern(COMPACT).matches()) {
            return of(parts.group(1), number(parts, 2), number(parts, 3));
        }
        parts.reset(WEEKDAY.matcher(text).replaceFirst(""));
        if (parts.usePattern(DAY_FIRST).matches()) {
            return of(parts.group(3), month(parts.group(2)), number(parts, 1));
        }
        if (parts.usePattern(MONTH_FIRST).matches()) {
            return of(parts.group(3), month(parts.group(1)), number(parts, 2));
        }
        throw notADate();
    }

    private static LocalDate ordered(Matcher parts, Spelling spelling) {
        int first = number(parts, 1);
        int second = number(parts, 2);
        Spelling.DateOrder order = parts.group(1).length() == 4 ? Spelling.DateOrder.YMD : spelling.dateOrder();
        if (order == null) {
            if (parts.group(3).length() != 4 || (first <= MONTHS && second <= MONTHS && first != second)) {
                throw new IllegalArgumentException("could be more than one date. Set " + spelling.settingPrefix()
                        + "date-order to dmy, mdy or ymd");
            }
            order = second > MONTHS ? Spelling.DateOrder.MDY : Spelling.DateOrder.DMY;
        }
        return switch (order) {
            case YMD -> of(parts.group(1), second, number(parts, 3));
            case DMY -> of(parts.group(3), second, first);
            case MDY -> of(parts.group(3), first, second);
        };
    }

    private static LocalDate of(String year, int month, int day) {
        int whole = Integer.parseInt(year) + (year.length() == 2 ? 2000 : 0);
        if (whole < 1900 || whole > 2999) {
            throw notADate();
        }
        return LocalDate.of(whole, month, day);
    }

    private static int month(String name) {
        return Arrays.stream(Month.values())
                .filter(month -> month.name().startsWith(name.toUpperCase(Locale.ROOT)))
                .findFirst()
                .orElseThrow(WrittenDates::notADate)
                .getValue();
    }

    private static int number(Matcher parts, int group) {
        return Integer.parseInt(parts.group(group));
    }

    private static IllegalArgumentException notADate() {
        return new IllegalArgumentException("is not a date such as 2027-02-05");
    }
}
