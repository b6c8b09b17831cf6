package io.sluice.table;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads amounts as people spell them. A refusal's words follow the value. */
public final class Amounts {
    private static final Pattern PLAIN = Pattern.compile("-?\\d{1,18}(?:\\.\\d{1,2})?");
    private static final Pattern SIGNED = Pattern.compile("([-+]?)([\\d.,' ]{1,40}?) ?(-|CR|DR)?");
    private static final Pattern UNIT = Pattern.compile("[A-Z]{0,2}\\p{Sc}|[元圆]|(?<![A-Z])[A-Z]{3}(?![A-Z])");
    private static final Pattern GROUPED = Pattern.compile("\\d*|[1-9]\\d{0,2}([.,' ])(?:\\d{2,3}\\1){0,12}\\d{3}");
    private static final Pattern EITHER_WAY = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Map<String, String> SYMBOLS =
            Map.of("HK$", "HKD", "US$", "USD", "€", "EUR", "£", "GBP", "RMB", "CNY");

    private Amounts() {}

    public static Money parse(String text, Currency ccy, Spelling spelling) {
        if (!Objects.equals(spelling.decimalMark(), ',') && PLAIN.matcher(text).matches()) {
            return exactly(new BigDecimal(text), ccy);
        }
        String bare = withoutUnit(
                text.toUpperCase(Locale.ROOT).replaceAll("[−–]", "-").replace('’', '\''), ccy);
        boolean bracketed = bare.startsWith("(") && bare.endsWith(")");
        Matcher parts = SIGNED.matcher(bracketed ? bare.substring(1, bare.length() - 1) : bare);
        if (!parts.matches() || (bracketed ? 1 : 0) + parts.group(1).length() + (parts.group(3) == null ? 0 : 1) > 1) {
            throw notAnAmount();
        }
        boolean negative = bracketed
                || parts.group(1).equals("-")
                || (parts.group(3) != null && !parts.group(3).equals("CR"));
        BigDecimal value = unsigned(parts.group(2).strip(), spelling);
        return exactly(negative ? value.negate() : value, ccy);
    }

    /** It never rounds. */
    public static Money exactly(BigDecimal value, Currency ccy) {
        return Money.exactly(value, ccy)
                .orElseThrow(() -> new IllegalArgumentException(
                        value.stripTrailingZeros().scale() > ccy.decimals()
                                ? "has more than the %d decimals of %s".formatted(ccy.decimals(), ccy)
                                : "is more than " + ccy.format(Money.MAX_MINOR_UNITS)));
    }

    /** Whether a heading's brackets say no more than the currency, or which way the money goes. */
    static boolean inWholeUnitsOf(Currency ccy, String brackets) {
        try {
            return withoutUnit(brackets, ccy).matches("[+/±]*|[DC]R|OUT|SIGNED");
        } catch (IllegalArgumentException anotherCurrency) {
            return false;
        }
    }

    private static String withoutUnit(String text, Currency ccy) {
        Matcher unit = UNIT.matcher(text);
        if (!unit.find()) {
            return text;
        }
        String code = SYMBOLS.getOrDefault(unit.group(), unit.group());
        if (code.matches("[A-Z]{3}")
                && !code.replace("CNH", "CNY").equals(ccy.code().replace("CNH", "CNY"))) {
            throw new IllegalArgumentException("is not an amount in " + ccy);
        }
        return unit.replaceFirst("").strip();
    }

    private static BigDecimal unsigned(String digits, Spelling spelling) {
        int mark = markIn(digits, spelling);
        String whole = mark < 0 ? digits : digits.substring(0, mark);
        String fraction = mark < 0 ? "" : digits.substring(mark + 1);
        if (!GROUPED.matcher(whole).matches()
                || !fraction.matches("\\d*")
                || (whole + fraction).isEmpty()
                || (mark >= 0 && whole.indexOf(digits.charAt(mark)) >= 0)) {
            throw notAnAmount();
        }
        return new BigDecimal("0" + whole.replaceAll("\\D", "") + "." + fraction);
    }

    /** Where the decimal mark is, or -1. */
    private static int markIn(String digits, Spelling spelling) {
        if (spelling.decimalMark() != null) {
            return digits.lastIndexOf(spelling.decimalMark());
        }
        if (EITHER_WAY.matcher(digits).matches()) {
            throw new IllegalArgumentException("could have a decimal mark or a thousands separator. Set "
                    + spelling.settingPrefix() + "decimal-mark to point or comma");
        }
        int last = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
        return last >= 0 && digits.indexOf(digits.charAt(last)) == last ? last : -1;
    }

    private static IllegalArgumentException notAnAmount() {
        return new IllegalArgumentException("is not an amount such as -1234.50");
    }
}
