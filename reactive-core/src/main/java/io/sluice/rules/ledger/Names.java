package io.sluice.rules.ledger;

import java.text.Normalizer;
import java.util.Locale;
import java.util.regex.Pattern;

/** Compares people's names as text. {@link Name} has the rules. */
public final class Names {
    private static final Pattern SPACING = Pattern.compile("[\\s\\p{Z}\\p{Cf}]+");

    private Names() {}

    /** Whether a payer or a payee is the holder. Only the second name may have been cut short. */
    public static boolean same(String holder, String other) {
        return holder.equals(other) || Name.of(other, Name.FIELDS_ON_THE_WAY).is(Name.of(holder));
    }

    /** Without case, spacing and character width. The blacklist stores names so, and so this never changes. */
    public static String fold(String name) {
        String narrow = Normalizer.normalize(name, Normalizer.Form.NFKC);
        return SPACING.matcher(narrow).replaceAll("").toUpperCase(Locale.ROOT);
    }

    /** Reads the table of Chinese characters from disk, which must not be left to an event loop. */
    public static void load() {
        Name.of("陳");
    }
}
