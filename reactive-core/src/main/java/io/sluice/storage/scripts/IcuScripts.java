package io.sluice.storage.scripts;

import com.ibm.icu.text.Transliterator;
import io.sluice.rules.ledger.ChineseScripts;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Goes by ICU's table, one character at a time, so that a character reads the same whatever stands beside it. */
public final class IcuScripts implements ChineseScripts {
    private final Transliterator table = Transliterator.getInstance("Traditional-Simplified");

    /** ICU takes a lock for each look-up, and there are only so many characters. */
    private final Map<Integer, String> known = new ConcurrentHashMap<>();

    @Override
    public String simplified(String text) {
        var simplified = new StringBuilder(text.length());
        text.codePoints()
                .forEach(character -> simplified.append(
                        Character.isIdeographic(character) ? lookUp(character) : Character.toString(character)));
        return simplified.toString();
    }

    private String lookUp(int character) {
        return known.computeIfAbsent(character, first -> table.transliterate(Character.toString(first)));
    }
}
