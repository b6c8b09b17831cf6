package io.sluice.rules.cash.incoming;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** A whole word of a line's text, or several that dashes or dots join, which could be a trading account or a notice's reference. */
public record Quote(String word, int start, int end) {
    /** Chinese is written without spaces, so a Chinese character ends a word too. */
    private static final Pattern WORD = Pattern.compile("[\\p{L}\\p{N}&&[^\\p{IsHan}]]+");

    private static final String JOINERS = "-_./";
    private static final int MOST_JOINED = 6;
    private static final int MOST_WORDS = 300;

    /** A bank wraps its narrative anywhere, so its lines are read apart and then joined. */
    static List<Quote> in(String written) {
        String narrow = Normalizer.normalize(written, Normalizer.Form.NFKC);
        String text = narrow.contains("\n") ? narrow + " " + narrow.replace("\n", "") : narrow;
        List<MatchResult> words = WORD.matcher(text).results().limit(MOST_WORDS).toList();
        List<Quote> quotes = new ArrayList<>();
        for (int first = 0; first < words.size(); first++) {
            int start = words.get(first).start();
            for (int last = first; last < Math.min(words.size(), first + MOST_JOINED); last++) {
                int end = words.get(last).end();
                quotes.add(new Quote(text.substring(start, end), start, end));
                if (last + 1 == words.size()
                        || words.get(last + 1).start() != end + 1
                        || JOINERS.indexOf(text.charAt(end)) < 0) {
                    break;
                }
            }
        }
        return quotes;
    }

    public String inCapitals() {
        return word.toUpperCase(Locale.ROOT);
    }

    boolean within(Quote longer) {
        return longer.start <= start && end <= longer.end && !equals(longer);
    }
}
