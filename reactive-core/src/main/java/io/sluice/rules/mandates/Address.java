package io.sluice.rules.mandates;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Where an account's holder lives, within ISO 20022's limits. */
public record Address(String country, String town, List<String> lines) {
    public static final int MAX_TOWN_LENGTH = 35;
    public static final int MAX_LINE_LENGTH = 70;

    /** What banks take beside a structured town and country. */
    public static final int MAX_LINES = 2;

    private static final Set<String> COUNTRIES = Set.of(Locale.getISOCountries());

    /** Kosovo has banks, and no ISO code. */
    static boolean isCountry(String code) {
        return COUNTRIES.contains(code) || code.equals("XK");
    }

    /** Throws {@link IllegalArgumentException} with words that follow a field's name. */
    public static String country(String typed) {
        String code = typed.strip().toUpperCase(Locale.ROOT);
        if (!isCountry(code)) {
            throw new IllegalArgumentException("must be an ISO 3166 code of two letters, such as HK");
        }
        return code;
    }

    /** Its lines, town and country, in that order. */
    public List<String> parts() {
        return Stream.concat(lines.stream(), Stream.of(town, country)).toList();
    }
}
