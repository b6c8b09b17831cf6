package io.sluice.reconciliation;

import io.sluice.bank.SealedNumber;
import java.util.regex.Pattern;

/** Hides what could be a bank account's number in free text. */
public final class Digits {
    private static final Pattern LONG_NUMBER = Pattern.compile("\\p{Nd}(?:[\\s.-]?\\p{Nd}){7,40}");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d|\\d\\d[.-]\\d\\d[.-]\\d{4}");

    private Digits() {}

    public static String masked(String text) {
        return LONG_NUMBER
                .matcher(text)
                .replaceAll(number ->
                        DATE.matcher(number.group()).matches() ? number.group() : SealedNumber.mask(number.group()));
    }
}
