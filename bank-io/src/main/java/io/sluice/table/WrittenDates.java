package io.sluice.table;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.Month;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads dates as people spell them. A refusal's words follow the value. */
public final class WrittenDates {
    private static final Pattern TIME = Pattern.compile(
            "(?i)(?:T|,?\\s+)(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:[.,]\\d+)?)?\\s*([AP]M)?\\s*(?:Z|UTC|GMT|HKT|[+-]\\d\\d:?(?:\\d\\d)?)?$");
    private static final Pattern COMPACT = Pattern.compile("(\\d{4})(\\d\\d)(\\d\\d)(?:[ T]?(\\d\\d)(\\d\\d)\\d\\d)?");
    private static final Pattern NUMBERS = Pattern.compile("(\\d{1,4}) ?[-/.年] ?(\\d{1,2}) ?[-/.月] ?(\\d{1,4}) ?[日.]?");
    private static final Pattern DAY_FIRST =
            Pattern.compile("(\\d{1,2})(?:st|nd|rd|th)?[-/. ]*([A-Za-z]{3,9})[-/., ]*(\\d{4}|\\d\\d)");
    private static final Pattern MONTH_FIRST =
            Pattern.compile("([A-Za-z]{3,9})[-/. ]*(\\d{1,2})(?:st|nd|rd|th)?[-/., ]+(\\d{4}|\\d\\d)");
    private static final Pattern WEEKDAY = Pattern.compile("(?i)^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,? +");
    private static final int MONTHS = 12;

    private WrittenDates() {}

    /** A date with no time is at midnight. An offset is not applied: the date is the one that the bank wrote. */
    public static LocalDateTime parse(String text, Spelling spelling) {
        try {
            Matcher compact = COMPACT.matcher(text);
            if (compact.matches() && compact.group(4) != null) {
                return of(compact.group(1), number(compact, 2), number(compact, 3))
                        .atTime(number(compact, 4), number(compact, 5));
            }
            Matcher time = TIME.matcher(text);
            if (text.indexOf(':') < 0 || !time.find()) {
                return date(text, spelling).atStartOfDay();
            }
            String half = time.group(4);
            int hour = half == null ? number(time, 1) : number(time, 1) % 12 + (half.equalsIgnoreCase("PM") ? 12 : 0);
            return date(text.substring(0, time.start()), spelling).atTime(hour, number(time, 2));
        } catch (DateTimeException e) {
            throw new IllegalArgumentException("is not a day or time that exists", e);
        }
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
