package io.sluice.table;

import io.sluice.decision.Rejection;
import io.sluice.rules.reconciliation.Digits;
import java.util.concurrent.Callable;
import java.util.function.Supplier;

/** The refusals of a file. */
public final class BadFile {
    private static final int SHOWN_CHARACTERS = 40;

    private BadFile() {}

    public static Rejection because(String cause) {
        return new Rejection(Rejection.Code.INVALID_REQUEST, "file", cause);
    }

    public static Rejection at(String place, String cause) {
        return because(place + ": " + cause);
    }

    public static Rejection tooLarge(String cause) {
        return new Rejection(Rejection.Code.TOO_LARGE, "file", cause);
    }

    /** The argument is the format's name, with its article. */
    public static Rejection notRead(String format) {
        return because("This is " + format + ", which Sluice does not read. Export it as CSV or xlsx.");
    }

    /** For a library that has no one exception for a bad file, and whose messages may quote cells. */
    static <T> T unlessItFails(Callable<T> call, Supplier<Rejection> refusal) {
        try {
            return call.call();
        } catch (Exception e) {
            throw refusal.get();
        }
    }

    /** A value from the file, fit for a message: short, on one line, and with no account number. */
    public static String quote(String value) {
        String shown = Digits.masked(value.substring(0, Math.min(value.length(), 2 * SHOWN_CHARACTERS)));
        return '"'
                + shown.codePoints()
                        .limit(SHOWN_CHARACTERS)
                        .map(character -> Character.isISOControl(character) ? ' ' : character)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString()
                + '"';
    }
}
