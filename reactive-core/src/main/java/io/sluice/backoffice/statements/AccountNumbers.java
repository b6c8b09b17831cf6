package io.sluice.backoffice.statements;

import java.util.Locale;

/** Compares account numbers, which banks write with or without a bank code, as an IBAN, or partly hidden. */
public final class AccountNumbers {
    private static final int TELLING_DIGITS = 6;
    private static final int SHOWN_DIGITS = 3;
    private static final String HIDDEN = "(?is).*(?:\\*|XX)";

    private AccountNumbers() {}

    public static boolean same(String known, String written) {
        String shown = written.replaceFirst(HIDDEN, "");
        if (!shown.equals(written) && digits(shown).length() >= SHOWN_DIGITS) {
            return digits(known).endsWith(digits(shown));
        }
        String one = digits(known).replaceFirst("^0+", "");
        String other = digits(written).replaceFirst("^0+", "");
        if (Math.min(one.length(), other.length()) < TELLING_DIGITS) {
            return one.isEmpty() ? known.equalsIgnoreCase(written) : one.equals(other);
        }
        // Some countries' IBANs have check digits after the number.
        boolean iban = written.toUpperCase(Locale.ROOT).matches("[A-Z]{2}\\d\\d[A-Z0-9 ]{11,}");
        return one.endsWith(other) || other.endsWith(one) || (iban && other.contains(one));
    }

    /** The last few digits, which are the same in most spellings of a number. Empty if they are hidden. */
    public static String ending(String written) {
        String digits = digits(written.replaceFirst(HIDDEN, ""));
        if (digits.isEmpty() || (digits.length() < TELLING_DIGITS && written.matches(HIDDEN + ".*"))) {
            return "";
        }
        String padded = "0".repeat(TELLING_DIGITS) + digits;
        return padded.substring(padded.length() - TELLING_DIGITS);
    }

    private static String digits(String text) {
        return text.replaceAll("\\D", "");
    }
}
