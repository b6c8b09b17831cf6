package io.sluice.backoffice.matching;

import io.sluice.rules.cash.incoming.LineMark;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.reconciliation.Digits;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.vault.NumberVault;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Keeps account numbers out of the lines that have no Procedure. Their text is stored masked, and as it came only
 * encrypted, since a report that comes later may carry it.
 */
record LineText(BulkSession session, NumberVault vault) {
    private static final int AT_ONCE = 2000;
    private static final int MOST_IDS = 200;
    private static final String BEFORE_ACCOUNT = "\n\f";

    /** Banks and payers set an id off in many ways, so each is tried. */
    private static final List<Pattern> WORDS = Stream.of("\\S{6,255}", "[\\w-]{6,255}", "\\p{Alnum}{6,255}")
            .map(Pattern::compile)
            .toList();

    private static final Pattern DIGIT = Pattern.compile("\\d");

    /** A reference that has turned out to be a Procedure's is no secret. */
    private static final String REVEAL = """
            UPDATE statement_line SET reference = plain, sealed_reference = NULL
            FROM unnest(?, ?) opened (line_id, plain)
            WHERE procedure_id IS NULL AND id = line_id AND EXISTS (SELECT FROM procedure_key WHERE key = plain)""";

    private record Sealed(long line, String reference) {}

    private record Incoming(
            long ordinal,
            String reference,
            boolean identifies,
            @Nullable String narrative) {}

    /** Fills the table {@code sealed} for the lines of {@code found} that have something to hide. */
    void seal() {
        session.execute("""
                CREATE TEMP TABLE sealed (ordinal bigint, masked text, sealed_reference text, sealed_narrative text)
                ON COMMIT DROP""");
        List<Incoming> page = new ArrayList<>();
        session.each("""
                SELECT ordinal, coalesce(reference, ''), coalesce(reference = bank_reference, true), plain_narrative
                FROM found WHERE procedure_id IS NULL AND (reference IS NOT NULL OR plain_narrative IS NOT NULL)""", cells -> {
            page.add(new Incoming(cells.int8(), cells.text(), cells.bool(), cells.optionalText()));
            if (page.size() == AT_ONCE) {
                seal(page);
                page.clear();
            }
        });
        seal(page);
    }

    /** A narrative as it is sealed: with the payer's account number and bank and the line's marks, if it has them. */
    static String withAccount(String narrative, String account, String bank, Set<LineMark> marks) {
        // The payer writes the narrative, and must not be able to write an account into it.
        String typed = narrative.replace('\f', ' ');
        if (!marks.isEmpty()) {
            return String.join(
                    BEFORE_ACCOUNT,
                    typed,
                    account,
                    bank,
                    marks.stream().map(Wire::name).sorted().collect(Collectors.joining(" ")));
        }
        return account.isEmpty()
                ? typed
                : typed + BEFORE_ACCOUNT + account + (bank.isEmpty() ? "" : BEFORE_ACCOUNT + bank);
    }

    /** Those four again, each empty if there is none. */
    static List<String> parts(@Nullable String sealed) {
        return List.of((Objects.toString(sealed, "") + BEFORE_ACCOUNT.repeat(3)).split(BEFORE_ACCOUNT, -1));
    }

    static Set<LineMark> marks(List<String> parts) {
        return Stream.of(parts.get(3).split(" ", -1))
                .filter(word -> !word.isEmpty())
                .map(word -> Wire.parse(LineMark.class, word))
                .collect(Collectors.toSet());
    }

    /** Lets the lines that wait be found by a masked reference. One page of them is in memory at a time. */
    void revealKeys(String channel) {
        for (List<Sealed> page = sealedAfter(0, channel);
                !page.isEmpty();
                page = sealedAfter(page.get(page.size() - 1).line(), channel)) {
            session.execute(
                    REVEAL,
                    page.stream().mapToLong(Sealed::line).toArray(),
                    page.stream().map(one -> vault.decrypt(one.reference())).toArray(String[]::new));
        }
    }

    private List<Sealed> sealedAfter(long line, String channel) {
        return session.list("""
                SELECT id, sealed_reference FROM statement_line
                WHERE procedure_id IS NULL AND id > ? AND channel = ? AND sealed_reference IS NOT NULL ORDER BY id LIMIT ?""", cells -> new Sealed(cells.int8(), cells.text()), line, channel, AT_ONCE);
    }

    /** Every id under which someone might report a waiting line's money: its references, and words with a digit. */
    List<String> ids(long line) {
        List<String> texts = session.one("""
                SELECT coalesce(bank_reference, ''), sealed_reference, reference, sealed_narrative, narrative
                FROM statement_line WHERE procedure_id IS NULL AND id = ?""", cells -> List.of(cells.text(), plain(cells), plain(cells)), line);
        List<String> ids = ids(texts);
        Set<String> accounts = registered(ids.stream());
        return ids.stream().filter(id -> !accounts.contains(id)).toList();
    }

    /** Of the bank's reference, the payer's and the narrative, in that order. */
    static List<String> ids(List<String> texts) {
        Stream<String> words = texts.stream()
                .map(text -> text.split(BEFORE_ACCOUNT, 2)[0])
                .flatMap(text -> Stream.of(text, text.replace("\n", "")))
                .flatMap(text ->
                        WORDS.stream().flatMap(word -> word.matcher(text).results()))
                .map(MatchResult::group)
                .filter(DIGIT.asPredicate());
        return Stream.concat(texts.stream().limit(2), words)
                .filter(id -> !id.isEmpty())
                .distinct()
                .limit(MOST_IDS)
                .toList();
    }

    private String plain(Cells cells) {
        String opened = cells.optional(vault::decrypt);
        String stored = Objects.toString(cells.optionalText(), "");
        return opened != null ? opened : stored;
    }

    private void seal(List<Incoming> lines) {
        Set<String> accounts = registered(lines.stream().map(Incoming::reference));
        try (BulkSession.Copy copy = session.copyInto("sealed")) {
            for (Incoming line : lines) {
                String masked = Digits.maskedReference(line.reference(), line.identifies(), accounts);
                boolean changed = !masked.equals(line.reference());
                if (changed || line.narrative() != null) {
                    copy.row(
                            line.ordinal(),
                            masked,
                            changed ? vault.encrypt(line.reference()) : null,
                            line.narrative() == null ? null : vault.encrypt(line.narrative()));
                }
            }
        }
    }

    /** The long numbers in some texts that are those of registered bank accounts. */
    private Set<String> registered(Stream<String> texts) {
        Map<String, List<String>> byDigest = texts.flatMap(Digits::accountLike)
                .distinct()
                .collect(Collectors.groupingBy(number -> vault.seal(number).digest()));
        Object digests = byDigest.keySet().toArray(String[]::new);
        return session
                .list("SELECT number_digest FROM bank_account WHERE number_digest = ANY(?)", Cells::text, digests)
                .stream()
                .flatMap(digest -> byDigest.getOrDefault(digest, List.of()).stream())
                .collect(Collectors.toSet());
    }
}
