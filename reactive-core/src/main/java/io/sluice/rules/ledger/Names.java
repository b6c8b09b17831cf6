package io.sluice.rules.ledger;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** People's names compare without regard to case, spacing and character width. */
public final class Names {
    private static final Pattern SPACING = Pattern.compile("[\\s\\p{Z}\\p{Cf}]+");

    private Names() {}

    public static boolean same(String one, String other) {
        return one.equals(other) || fold(one).equals(fold(other));
    }

    public static String fold(String name) {
        String narrow = Normalizer.normalize(name, Normalizer.Form.NFKC);
        return SPACING.matcher(narrow).replaceAll("").toUpperCase(Locale.ROOT);
    }
}
