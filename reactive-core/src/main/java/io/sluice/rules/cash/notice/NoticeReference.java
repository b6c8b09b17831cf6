package io.sluice.rules.cash.notice;

import io.sluice.rules.kernel.RepeatedRequests;
import java.util.UUID;

/** The code that a customer quotes with a transfer: a D, seven characters, and one that checks them. */
public final class NoticeReference {
    /** With nothing that is taken for something else: no 0, O, 1, I or L. Their number is prime. */
    private static final String ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";

    private static final String PREFIX = "D";
    private static final int LENGTH = 9;

    private NoticeReference() {}

    /** The database refuses one that is taken, and the notice is then decided again with another. */
    static String from(UUID unique) {
        long rest = RepeatedRequests.id(unique.toString()).getLeastSignificantBits() & Long.MAX_VALUE;
        var code = new StringBuilder(PREFIX);
        for (; code.length() < LENGTH - 1; rest /= ALPHABET.length()) {
            code.append(ALPHABET.charAt((int) (rest % ALPHABET.length())));
        }
        return code.append(check(code)).toString();
    }

    /** One wrong character, or any two that are swapped, always fail. The word must be in capitals. */
    public static boolean is(String word) {
        return word.length() == LENGTH
                && word.startsWith(PREFIX)
                && word.chars().allMatch(character -> ALPHABET.indexOf(character) >= 0)
                && word.charAt(LENGTH - 1) == check(word);
    }

    private static char check(CharSequence code) {
        int sum = 0;
        for (int place = 1; place < LENGTH - 1; place++) {
            sum += place * ALPHABET.indexOf(code.charAt(place));
        }
        return ALPHABET.charAt(sum % ALPHABET.length());
    }
}
