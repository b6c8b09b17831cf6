package io.sluice.http;

import io.sluice.rules.procedure.CustomerMessage.Language;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Who reads an answer, and when.
 *
 * @param acceptLanguage their request's header
 * @param operator they work Procedures, and so may read what their colleagues have written beside the customer's words
 */
public record Audience(Instant now, @Nullable String acceptLanguage, boolean operator) {
    /** For exports, which only staff can ask for, and which hold no words for customers. */
    public static final Audience STAFF = new Audience(Instant.EPOCH, null, true);

    static final Audience ANYONE = new Audience(Instant.EPOCH, null, false);

    private static final int LONGEST_HEADER = 256;
    private static final Set<String> WRITING_TRADITIONAL = Set.of("hant", "hk", "mo", "tw", "yue");

    /** The first that they accept of those that Sluice speaks, or else English. */
    public Language language() {
        for (Locale.LanguageRange range : accepted()) {
            List<String> tags = List.of(range.getRange().split("-", -1));
            if (range.getWeight() > 0
                    && (tags.get(0).equals("zh") || tags.get(0).equals("yue"))) {
                boolean traditional = !tags.contains("hans") && !Collections.disjoint(tags, WRITING_TRADITIONAL);
                return traditional ? Language.TRADITIONAL_CHINESE : Language.SIMPLIFIED_CHINESE;
            }
            if (range.getWeight() > 0
                    && (tags.get(0).equals("en") || tags.get(0).equals("*"))) {
                break;
            }
        }
        return Language.ENGLISH;
    }

    /** A header that cannot be read is no reason to refuse a payment's answer. Programs often write zh_CN. */
    private List<Locale.LanguageRange> accepted() {
        try {
            return acceptLanguage == null || acceptLanguage.length() > LONGEST_HEADER
                    ? List.of()
                    : Locale.LanguageRange.parse(acceptLanguage.replace('_', '-'));
        } catch (IllegalArgumentException | IndexOutOfBoundsException malformed) {
            return List.of();
        }
    }
}
