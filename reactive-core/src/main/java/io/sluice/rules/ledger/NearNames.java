package io.sluice.rules.ledger;

/** Finds names that are not the holder's, and that a person might still take for it. No money moves on this alone. */
public final class NearNames {
    private static final int LETTERS_FOR_ONE_SLIP = 3;
    private static final int LETTERS_FOR_TWO_SLIPS = 10;
    private static final int LETTERS_IN_A_START = 8;
    private static final int LETTERS_TO_FIND_IN_TEXT = 5;

    private NearNames() {}

    /** A slip or two of the pen, a word more or less, the same words in another order, initials, or an early stop. */
    public static boolean resembles(Name name, Name holder) {
        String letters = name.letters();
        int slips = letters.length() >= LETTERS_FOR_TWO_SLIPS ? 2 : letters.length() >= LETTERS_FOR_ONE_SLIP ? 1 : 0;
        for (String order : holder.orders()) {
            if (within(slips, letters, 0, order, 0)
                    || (letters.length() >= LETTERS_IN_A_START && order.startsWith(letters))) {
                return true;
            }
        }
        return hasWordsOf(name, holder) || hasWordsOf(holder, name) || abbreviates(name, holder);
    }

    /** Whether the holder's first word, or first Chinese character, stands at either end of the name. */
    public static boolean sharesSurname(Name name, Name holder) {
        if (name.blank() || holder.blank()) {
            return false;
        }
        int first = holder.letters().codePointAt(0);
        String surname = holder.words().get(0);
        return Character.isIdeographic(first)
                ? name.letters().codePointAt(0) == first
                : name.words().get(0).equals(surname)
                        || name.words().get(name.words().size() - 1).equals(surname);
    }

    /** Whether free text spells out the holder's name. */
    public static boolean mentions(Name text, Name holder) {
        boolean telling = holder.letters().length() >= LETTERS_TO_FIND_IN_TEXT
                || holder.letters()
                                .codePoints()
                                .filter(Character::isIdeographic)
                                .count()
                        > 1;
        return telling && holder.orders().stream().anyMatch(text.letters()::contains);
    }

    /** Whether so many letters added, dropped, changed or swapped turn the rest of one text into the rest of another. */
    private static boolean within(int slips, String one, int from, String other, int otherFrom) {
        if (Math.abs((one.length() - from) - (other.length() - otherFrom)) > slips) {
            return false;
        }
        int here = from;
        int there = otherFrom;
        while (here < one.length() && there < other.length() && one.charAt(here) == other.charAt(there)) {
            here++;
            there++;
        }
        if (here == one.length() || there == other.length()) {
            return true;
        }
        if (slips == 0) {
            return false;
        }
        boolean swapped = one.regionMatches(here, other, there + 1, 1) && one.regionMatches(here + 1, other, there, 1);
        return within(slips - 1, one, here + 1, other, there + 1)
                || within(slips - 1, one, here + 1, other, there)
                || within(slips - 1, one, here, other, there + 1)
                || (swapped && within(slips - 1, one, here + 2, other, there + 2));
    }

    private static boolean hasWordsOf(Name longer, Name shorter) {
        boolean whole = shorter.words().size() > 1
                || shorter.letters()
                                .codePoints()
                                .filter(Character::isIdeographic)
                                .count()
                        > 1;
        return whole && longer.words().containsAll(shorter.words());
    }

    private static boolean abbreviates(Name name, Name holder) {
        return name.words().size() == holder.words().size()
                && name.words().stream().anyMatch(word -> word.length() > 1)
                && name.words().stream()
                        .allMatch(word -> holder.words().stream()
                                .anyMatch(own -> word.length() == 1 ? own.startsWith(word) : own.equals(word)));
    }
}
