package io.sluice.http;

import io.sluice.decision.Rejection;
import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Wire;
import java.text.Normalizer;
import java.time.Instant;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks what a caller has sent, one field at a time. Every refusal names its field. */
public final class Fields {
    private static final int MAX_NAME_LENGTH = 255;
    private static final int MAX_REMARK_LENGTH = 2000;
    private static final Pattern ID = Pattern.compile("[1-9][0-9]{0,17}");
    private static final Pattern UUID_FORM = Pattern.compile("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");

    private Fields() {}

    public static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw Rejection.invalid(field, "is required");
        }
        return value;
    }

    /** A key, a reference or a name. */
    public static String name(String field, @Nullable String text) {
        return text(field, required(field, text), MAX_NAME_LENGTH, false);
    }

    public static @Nullable String optionalName(String field, @Nullable String text) {
        return text == null ? null : name(field, text);
    }

    public static String remark(@Nullable String text) {
        return text("remark", required("remark", text), MAX_REMARK_LENGTH, true);
    }

    public static @Nullable String optionalRemark(@Nullable String text) {
        return text == null ? null : remark(text);
    }

    /** The parser's {@link IllegalArgumentException} gives the words that follow the field's name. */
    public static <T> T parsed(String field, @Nullable String text, Function<String, T> parser) {
        try {
            return parser.apply(required(field, text));
        } catch (IllegalArgumentException e) {
            throw Rejection.invalid(field, String.valueOf(e.getMessage()));
        }
    }

    public static <T> @Nullable T optional(String field, @Nullable String text, Function<String, T> parser) {
        return text == null ? null : parsed(field, text, parser);
    }

    public static <E extends Enum<E>> @Nullable E optional(String field, @Nullable String text, Class<E> type) {
        return optional(field, text, name -> Wire.parse(type, name));
    }

    public static <E extends Enum<E>> E choice(String field, @Nullable String text, Class<E> type) {
        return parsed(field, text, name -> Wire.parse(type, name));
    }

    public static Currency ccy(@Nullable String code) {
        return parsed("ccy", code, Currency::of);
    }

    /** The field {@code amount}, which is above zero, in the currency of the field {@code ccy}. */
    public static Money amount(@Nullable Scalar amount, @Nullable String ccy) {
        String decimal = required("amount", amount).text();
        Currency currency = ccy(ccy);
        Money money = parsed("amount", decimal, text -> Money.parse(text, currency));
        if (money.minorUnits() == 0) {
            throw Rejection.invalid("amount", "must be more than zero");
        }
        return money;
    }

    /** An amount that may be zero or left out, in minor units. */
    public static long minorUnits(String field, @Nullable Scalar amount, Currency ccy) {
        return amount == null
                ? 0
                : parsed(field, amount.text(), text -> Money.parse(text, ccy)).minorUnits();
    }

    public static long id(String text) {
        if (!ID.matcher(text).matches()) {
            throw new IllegalArgumentException("is not an id that Sluice has given out");
        }
        return Long.parseLong(text);
    }

    /** The end of a bank account's number, as a masked number shows it. */
    public static @Nullable String lastFour(@Nullable String text) {
        return optional("last_four", text, given -> {
            String plain = Normalizer.normalize(given, Normalizer.Form.NFKC).toUpperCase(Locale.ROOT);
            if (!plain.matches("[0-9A-Z]{4}")) {
                throw new IllegalArgumentException("must be the last four digits of a bank account's number");
            }
            return plain;
        });
    }

    public static UUID uuid(String text) {
        if (!UUID_FORM.matcher(text).matches()) {
            throw new IllegalArgumentException("is not an id that Sluice has given out");
        }
        return UUID.fromString(text);
    }

    /** Something in a URL's path. If it cannot be read, there is nothing at that URL. */
    public static <T> T inPath(String what, String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw Rejection.notFound(what);
        }
    }

    public static Instant time(String text) {
        try {
            // In a query string, an unescaped + arrives as a space.
            OffsetDateTime time = OffsetDateTime.parse(text.replaceFirst(" (\\d\\d:\\d\\d)$", "+$1"));
            inRange(time.toLocalDate());
            return time.toInstant();
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException("must be an RFC 3339 time such as 2027-02-05T18:00:00+08:00");
        }
    }

    /** As 2027-02-05 or 20270205. */
    public static LocalDate date(String text) {
        try {
            return inRange(
                    text.length() == 8
                            ? LocalDate.parse(text, DateTimeFormatter.BASIC_ISO_DATE)
                            : LocalDate.parse(text));
        } catch (DateTimeParseException e) {
            throw new IllegalArgumentException("must be a date such as 2027-02-05");
        }
    }

    /** Refuses NUL, which PostgreSQL cannot store, and half a surrogate pair, which is no character. */
    public static String text(String field, String text, int maxLength, boolean multiline) {
        if (text.isBlank()) {
            throw Rejection.invalid(field, "must not be blank");
        }
        if (text.codePointCount(0, text.length()) > maxLength) {
            throw Rejection.invalid(field, "must have at most " + maxLength + " characters");
        }
        for (int index = 0; index < text.length(); ) {
            int character = text.codePointAt(index);
            if (character == 0 || Character.getType(character) == Character.SURROGATE) {
                throw Rejection.invalid(field, "must be valid Unicode, with no NUL");
            }
            if (!multiline && (character == '\t' || character == '\n' || character == '\r')) {
                throw Rejection.invalid(field, "must not hold tabs or line breaks");
            }
            index += Character.charCount(character);
        }
        return text;
    }

    private static LocalDate inRange(LocalDate date) {
        if (date.getYear() < 1900 || date.getYear() > 9000) {
            throw new IllegalArgumentException("must lie between the years 1900 and 9000");
        }
        return date;
    }
}
