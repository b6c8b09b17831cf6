package io.sluice.rules.reconciliation;

import io.sluice.bank.SealedNumber;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Hides what could be a bank account's number in free text. */
public final class Digits {
    private static final Pattern LONG_NUMBER = Pattern.compile("\\p{Nd}(?:[\\s.-]?\\p{Nd}){7,40}");
    private static final Pattern DATE = Pattern.compile("\\d{4}-\\d\\d-\\d\\d|\\d\\d[.-]\\d\\d[.-]\\d{4}");

    private static final Pattern ACCOUNT = Pattern.compile("(?:[0-9０-９][\\s.-]?){8,34}");

    private Digits() {}

    public static String masked(String text) {
        return masked(text, number -> !DATE.matcher(number).matches());
    }

    /**
     * Banks' own ids are full of digits, and people need them whole to ask about a line. So a reference is masked like
     * free text only if it has several words, or is a bare number beside the bank's own id.
     *
     * @param identifies the line has no other reference
     * @param accounts numbers that are known to be accounts', which are masked wherever they stand
     */
    public static String maskedReference(String reference, boolean identifies, Set<String> accounts) {
        boolean free = reference.chars().anyMatch(Character::isSpaceChar)
                || (!identifies && LONG_NUMBER.matcher(reference).matches());
        return free ? masked(reference) : masked(reference, accounts::contains);
    }

    /** The long numbers in a text that could be registered as an account's. */
    public static Stream<String> accountLike(String text) {
        return LONG_NUMBER.matcher(text).results().map(MatchResult::group).filter(ACCOUNT.asMatchPredicate());
    }

    private static String masked(String text, Predicate<String> hidden) {
        return LONG_NUMBER
                .matcher(text)
                .replaceAll(number -> hidden.test(number.group()) ? SealedNumber.mask(number.group()) : number.group());
    }
}
