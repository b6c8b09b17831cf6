package io.sluice.rules.cash.paymentfile;

import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a bank calls a payment file and its blocks. They fit MT940's 16 characters. They spell the start of the file's id
 * in letters, because a long number on a statement is masked.
 */
public final class FileReferences {
    private static final int LETTERS = 14;

    /** Finds a message id wherever it begins, in Java and in PostgreSQL. */
    public static final String MESSAGE_ID = "[A-P]{" + LETTERS + "}";

    private static final Pattern IN_TEXT = Pattern.compile("(?=(" + MESSAGE_ID + "))");
    private static final Pattern OF_FIRST_RELEASE = Pattern.compile("[0-9a-f]{28}.*");

    private FileReferences() {}

    /** How the id of each file that a text may name begins. */
    public static List<String> idsIn(String text) {
        Stream<String> digits = OF_FIRST_RELEASE.matcher(text).matches()
                ? Stream.of(text)
                : IN_TEXT.matcher(text)
                        .results()
                        .map(found -> found.group(1)
                                .chars()
                                .mapToObj(letter -> Integer.toHexString(letter - 'A'))
                                .collect(Collectors.joining()));
        return digits.map(hex -> hex.substring(0, 8) + "-" + hex.substring(8, 12) + "-" + hex.substring(12, LETTERS))
                .distinct()
                .toList();
    }

    static String of(PaymentFile.Id id) {
        var letters = new StringBuilder();
        id.toString()
                .replace("-", "")
                .chars()
                .limit(LETTERS)
                .forEach(digit -> letters.append((char) ('A' + Character.digit(digit, 16))));
        return letters.toString();
    }

    static String ofBlock(PaymentFile.Id id, int number) {
        String place = Integer.toString(number, Character.MAX_RADIX).toUpperCase(Locale.ROOT);
        return of(id) + "0".repeat(2 - place.length()) + place;
    }
}
