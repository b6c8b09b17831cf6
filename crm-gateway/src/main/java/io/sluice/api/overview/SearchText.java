package io.sluice.api.overview;

import io.sluice.http.Fields;
import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Each thing that the words in a search box may stand for. "1234" is an id, an amount and the end of a bank account's number.
 *
 * @param text as it was typed, for keys and references
 */
record SearchText(
        String text,
        @Nullable Long id,
        @Nullable BigDecimal amount,
        @Nullable String lastFour) {

    private static final Pattern AMOUNT =
            Pattern.compile("(0|[1-9][0-9]{0,19}|[1-9][0-9]{0,2}(,[0-9]{3}){1,6})(\\.[0-9]{1,10})?");
    private static final Pattern LAST_FOUR = Pattern.compile("[*•]* ?([0-9]{4})");

    static SearchText of(String text) {
        // A Chinese keyboard gives full-width digits.
        String plain = Normalizer.normalize(text, Normalizer.Form.NFKC).strip();
        Matcher lastFour = LAST_FOUR.matcher(plain);
        return new SearchText(
                text,
                readAs(plain.startsWith("#") ? plain.substring(1) : plain, Fields::id),
                AMOUNT.matcher(plain).matches() ? new BigDecimal(plain.replace(",", "")) : null,
                lastFour.matches() ? lastFour.group(1) : null);
    }

    @Nullable
    UUID uuid() {
        return readAs(text, Fields::uuid);
    }

    /** Null if the text is not of that form. */
    private static <T> @Nullable T readAs(String text, Function<String, T> parser) {
        try {
            return parser.apply(text);
        } catch (IllegalArgumentException notOfThatForm) {
            return null;
        }
    }
}
