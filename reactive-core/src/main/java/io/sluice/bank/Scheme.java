package io.sluice.bank;

import static java.util.Map.entry;

import java.text.Normalizer;
import java.util.Map;
import java.util.regex.Pattern;

/** A way of paying between banks, with what it asks of a payment's parties. */
public enum Scheme {
    FPS("URNS", "SLEV", 140),
    CHATS("URGP", "SHAR", 140),
    SWIFT("URGP", "SHAR", 140),
    SEPA("SEPA", "SLEV", 70);

    private static final Pattern ACCENTS = Pattern.compile("\\p{M}");
    private static final Pattern OTHER_SCRIPT = Pattern.compile("[\\p{L}&&[^A-Za-z]]");
    private static final Pattern SIGNS = Pattern.compile("[^A-Za-z0-9/?:().,'+-]+");

    /** Latin letters and signs that do not come apart into a plain letter and an accent. */
    private static final Map<String, String> SPELLED = Map.ofEntries(
            entry("ß", "ss"),
            entry("æ", "ae"),
            entry("Æ", "AE"),
            entry("œ", "oe"),
            entry("Œ", "OE"),
            entry("ø", "o"),
            entry("Ø", "O"),
            entry("đ", "d"),
            entry("Đ", "D"),
            entry("ð", "d"),
            entry("Ð", "D"),
            entry("þ", "th"),
            entry("Þ", "Th"),
            entry("ł", "l"),
            entry("Ł", "L"),
            entry("ı", "i"),
            entry("’", "'"),
            entry("&", "+"));

    private final String serviceLevel;
    private final String chargeBearer;
    private final int nameLength;

    Scheme(String serviceLevel, String chargeBearer, int nameLength) {
        this.serviceLevel = serviceLevel;
        this.chargeBearer = chargeBearer;
        this.nameLength = nameLength;
    }

    public String usualServiceLevel() {
        return serviceLevel;
    }

    public String usualChargeBearer() {
        return chargeBearer;
    }

    public int nameLength() {
        return nameLength;
    }

    public boolean needsAddress() {
        return this == CHATS || this == SWIFT;
    }

    /** Whether a name or a place can be written in its characters and still be recognised. */
    public boolean carries(String text) {
        return this == FPS
                || (!OTHER_SCRIPT.matcher(unaccented(text)).find()
                        && !spell(text).isEmpty());
    }

    /** FPS takes any script. The others take SWIFT's Latin letters, digits and few signs. */
    public String spell(String text) {
        return this == FPS
                ? text
                : SIGNS.matcher(unaccented(text)).replaceAll(" ").strip();
    }

    private static String unaccented(String text) {
        String plain = ACCENTS.matcher(Normalizer.normalize(text, Normalizer.Form.NFKD))
                .replaceAll("");
        for (Map.Entry<String, String> letter : SPELLED.entrySet()) {
            plain = plain.replace(letter.getKey(), letter.getValue());
        }
        return plain;
    }
}
