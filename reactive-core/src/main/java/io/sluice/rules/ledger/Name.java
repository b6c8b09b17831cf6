package io.sluice.rules.ledger;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.ServiceLoader;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A person's name, read once for comparing. Case, width, punctuation, spacing, a title, surname first or last, Traditional
 * or Simplified characters, and a cut at the end of a bank's field make no difference. Nothing else is forgiven.
 */
public final class Name {
    /** The lengths of the fields for a name: in MT940's field 86, in fields 50F and 50K, in SEPA, and in ISO 20022. */
    public static final Set<Integer> USUAL_FIELDS = Set.of(27, 33, 35, 70, 140);

    /** Those at which a name may have been cut on its way, whatever format it is read from. */
    public static final Set<Integer> FIELDS_ON_THE_WAY = Set.of(35, 70, 140);

    /** A name that is cut leaves at least this many letters, or it is not taken for anyone's. */
    private static final int LEAST_AFTER_CUT = 12;

    private static final int LONGEST_KEY = 40;

    private static final Set<String> TITLES = Set.of("MR", "MRS", "MS", "MISS", "MX", "MDM", "MADAM", "DR", "PROF");
    private static final Pattern CHINESE_TITLE = Pattern.compile("(?<=\\p{IsHan})\\s*(?:先生|女士|小姐)\\s*$");

    /** Banks hide letters behind these, or put them for a character that they cannot write. */
    private static final Pattern HIDDEN = Pattern.compile("[*?•●○□\\uFFFD]+");

    private static final Pattern WORD = Pattern.compile("(?:[^\\p{P}\\p{S}\\p{Z}\\p{Cc}]|\\*)+");
    private static final Pattern INVISIBLE = Pattern.compile("\\p{Cf}");
    private static final ChineseScripts SCRIPTS = ServiceLoader.load(
                    ChineseScripts.class, ChineseScripts.class.getClassLoader())
            .findFirst()
            .orElseThrow();

    private final String written;
    private final String withTitle;
    private final List<String> words = new ArrayList<>(4);
    private final String letters;
    private final List<String> orders = new ArrayList<>(3);
    private final String key;
    private final boolean masked;
    private final boolean fillsField;

    /** Null unless a comma or capitals show which part it is. */
    private final @Nullable String surname;

    private Name(String written, Set<Integer> fields) {
        this.written = written;
        String plain = INVISIBLE
                .matcher(Normalizer.normalize(written, Normalizer.Form.NFKC))
                .replaceAll("")
                .replace("&", " AND ")
                .replace("+", " AND ");
        plain = HIDDEN.matcher(SCRIPTS.simplified(plain)).replaceAll("*");
        withTitle = capitals(String.join("", wordsOf(plain)));
        plain = CHINESE_TITLE.matcher(plain).replaceFirst("");
        List<String> asTyped = withoutTitles(wordsOf(plain));
        asTyped.forEach(word -> words.add(capitals(word)));
        letters = String.join("", words);
        masked = letters.contains("*");
        key = leastTurn(letters);
        // A cut just after a space leaves one character fewer.
        int length = written.codePointCount(0, written.length());
        fillsField = letters.length() >= LEAST_AFTER_CUT && (fields.contains(length) || fields.contains(length + 1));
        surname = arrange(asTyped, plain);
    }

    public static Name of(String written) {
        return new Name(written, USUAL_FIELDS);
    }

    /** For a name that a bank may have cut at one of these lengths. */
    public static Name of(String written, Set<Integer> fields) {
        return new Name(written, fields);
    }

    /** The holder's name, and then the aliases. */
    public static List<Name> allOf(Account account) {
        return Stream.concat(Stream.of(account.profile().holderName()), account.profile().aliases().stream())
                .map(Name::of)
                .toList();
    }

    /** Whether it is that holder's name. One with hidden letters could be anybody's. */
    public boolean is(Name holder) {
        if (masked || holder.masked || letters.isEmpty()) {
            return written.equals(holder.written);
        }
        if (key.equals(holder.key) && sameOrder(holder)) {
            return true;
        }
        return withTitle.equals(holder.withTitle)
                || (fillsField && holder.orders.stream().anyMatch(order -> order.startsWith(letters)));
    }

    /** Whether it has hidden letters, and those that it shows are the holder's. */
    public boolean masks(Name holder) {
        return masked && holder.orders.stream().anyMatch(this::fitsMask);
    }

    /** Whether it is the other name, stopped early. */
    public boolean begins(Name longer) {
        return longer.letters.length() > letters.length() && longer.letters.startsWith(letters);
    }

    /** Whether it says nothing at all, as a dash or a row of asterisks does. */
    public boolean blank() {
        return letters.replace("*", "").isEmpty();
    }

    public boolean masked() {
        return masked;
    }

    /** What an index keeps it under. Each name that {@link #is} it has one of these among its {@link #searchKeys}. */
    public List<String> indexKeys() {
        Stream<String> starts =
                letters.length() > LEAST_AFTER_CUT ? orders.stream().map(Name::start) : Stream.empty();
        return Stream.concat(wholeKeys(), starts).distinct().toList();
    }

    public List<String> searchKeys() {
        return masked
                ? List.of()
                : Stream.concat(wholeKeys(), Stream.of(start(letters)).limit(fillsField ? 1 : 0))
                        .toList();
    }

    public String written() {
        return written;
    }

    /** In capitals, with no title. */
    List<String> words() {
        return words;
    }

    String letters() {
        return letters;
    }

    /** Its letters as they stand, and with the surname at the other end. */
    List<String> orders() {
        return orders;
    }

    private boolean sameOrder(Name other) {
        if (letters.equals(other.letters)) {
            return true;
        }
        if (surname != null && other.surname != null) {
            return surname.equals(other.surname) && orders.contains(other.letters);
        }
        return (other.surname == null && orders.contains(other.letters))
                || (surname == null && other.orders.contains(letters));
    }

    /** Fills in its orders, and returns its surname if that shows. Otherwise the words at either end may be it. */
    private @Nullable String arrange(List<String> asTyped, String plain) {
        orders.add(letters);
        int count = words.size();
        int comma = plain.indexOf(',');
        int first = comma >= 0
                ? withoutTitles(wordsOf(plain.substring(0, comma))).size()
                : (int) asTyped.stream().takeWhile(Name::inCapitals).count();
        int last = (int) asTyped.stream().dropWhile(word -> !inCapitals(word)).count();
        if (first > 0 && first < count) {
            orders.add(turned(first));
            return String.join("", words.subList(0, first));
        }
        if (last > 0 && last < count && asTyped.stream().skip(count - last).allMatch(Name::inCapitals)) {
            orders.add(turned(count - last));
            return String.join("", words.subList(count - last, count));
        }
        for (int moved = 1; moved < count; moved++) {
            orders.add(turned(moved));
        }
        return null;
    }

    private String turned(int moved) {
        return String.join("", words.subList(moved, words.size())) + String.join("", words.subList(0, moved));
    }

    private boolean fitsMask(String order) {
        String[] shown = letters.split("\\*+", -1);
        int at = shown[0].length();
        for (int part = 1; part < shown.length - 1; part++) {
            at = order.indexOf(shown[part], at + 1);
            if (at < 0) {
                return false;
            }
            at += shown[part].length();
        }
        String end = shown[shown.length - 1];
        return order.startsWith(shown[0]) && order.endsWith(end) && order.length() - end.length() > at;
    }

    private static List<String> wordsOf(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }

    /** In CHAN MS, the second word is initials. */
    private static List<String> withoutTitles(List<String> all) {
        List<String> rest = all.size() > 1 && isTitle(all.get(0)) ? all.subList(1, all.size()) : all;
        List<String> bare = rest.stream().filter(word -> !isTitle(word)).toList();
        return bare.size() > 1 ? bare : rest;
    }

    private static boolean isTitle(String word) {
        return TITLES.contains(capitals(word));
    }

    private static boolean inCapitals(String word) {
        return word.length() > 1 && word.chars().allMatch(Character::isUpperCase);
    }

    private static String capitals(String text) {
        return text.toUpperCase(Locale.ROOT);
    }

    /** The same wherever a ring of these letters is cut open, and so whichever end the surname is at. */
    private static String leastTurn(String letters) {
        String twice = letters + letters;
        String least = letters;
        for (int from = 1; from < letters.length(); from++) {
            if (!Character.isLowSurrogate(twice.charAt(from)) && twice.charAt(from) <= least.charAt(0)) {
                String turn = twice.substring(from, from + letters.length());
                least = turn.compareTo(least) < 0 ? turn : least;
            }
        }
        return least;
    }

    /** What looks like a title may be part of the name, as in MS Trading. */
    private Stream<String> wholeKeys() {
        return Stream.of(key, withTitle.equals(letters) ? key : leastTurn(withTitle))
                .map(whole -> firstOf(whole, LONGEST_KEY))
                .distinct();
    }

    private static String start(String letters) {
        return firstOf(letters, LEAST_AFTER_CUT) + "…";
    }

    private static String firstOf(String text, int characters) {
        return text.length() <= characters
                ? text
                : text.substring(0, characters - (Character.isLowSurrogate(text.charAt(characters)) ? 1 : 0));
    }

    @Override
    public String toString() {
        return written;
    }
}
