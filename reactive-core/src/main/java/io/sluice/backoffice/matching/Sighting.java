package io.sluice.backoffice.matching;

import io.sluice.backoffice.statements.StatementFormat;
import io.sluice.storage.sql.Cells;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** All that is known about one line, stored or just read, for comparing it. What is not known is empty, 0 or null. */
final class Sighting {
    /** The columns that it reads, from {@code found} or {@code known}. A batch's sum is seen as a line of its own. */
    static final String COLUMNS = """
            batch, part, also_parts, procedure_id, leader, ours, mark, reference_key, payer_key, balance, second_of_day,
            reference, bank_reference, narrative, counterparty""";

    /** The same for the sum of a batch, from its first payment. */
    static final String COLUMNS_OF_SUM = """
            batch, part, also_parts, NULL, NULL, false, 0, NULL, NULL, NULL, second_of_day, NULL, batch_reference, NULL, NULL""";

    static final String READ = """
            day, ccy, amount, lane, stored, number, is_sum, batch, part, array_to_string(also_parts, ','), procedure_id, leader,
            ours, mark, reference_key, payer_key, balance::text, coalesce(second_of_day, -1), reference, bank_reference,
            narrative, counterparty""";

    /** Only lines of one bucket can be the same. */
    record Bucket(LocalDate day, String ccy, long amount, long lane) {}

    final Bucket bucket;
    final boolean stored;
    /** Its id if it is stored, and else its place in the file. */
    final long number;

    final boolean isSum;
    final long batch;
    /** Null for a line that was stored before parts were. */
    final @Nullable Part origin;
    /** Those that show it, of files that stand. */
    final List<Part> shownBy = new ArrayList<>(1);

    final long leader;
    final long mark;
    final String reference;
    final String narrative;
    long procedure;
    boolean ours;
    long referenceKey;
    long payerKey;

    @Nullable
    Long balance;
    /** Negative if it has no time. */
    int second;

    String bankReference;
    String payer;

    Sighting(Cells cells, LongFunction<Part> parts) {
        bucket = new Bucket(cells.value(LocalDate.class), cells.text(), cells.int8(), cells.int8());
        stored = cells.bool();
        number = cells.int8();
        isSum = cells.bool();
        batch = cells.int8();
        long first = cells.int8();
        origin = first == 0 ? null : parts.apply(first);
        if (origin != null) {
            shownBy.add(origin);
        }
        String others = cells.optionalText();
        if (others != null && !others.isEmpty()) {
            Arrays.stream(others.split(",")).forEach(id -> shownBy.add(parts.apply(Long.parseLong(id))));
        }
        shownBy.removeIf(part -> !part.standing);
        procedure = cells.int8();
        leader = cells.int8();
        ours = cells.bool();
        mark = cells.int8();
        referenceKey = cells.int8();
        payerKey = cells.int8();
        balance = cells.optional(Long::valueOf);
        second = cells.int4();
        reference = text(cells);
        bankReference = text(cells);
        narrative = fold(text(cells));
        payer = fold(text(cells));
    }

    @Nullable
    StatementFormat format() {
        return origin == null ? null : origin.format;
    }

    /** A sum that {@link FiledBatches} has split, and that its own format therefore shows whole. */
    boolean cameAsOneLine() {
        return isSum && batch < 0;
    }

    boolean hasReference() {
        return referenceKey != 0 || ours || !reference.isEmpty();
    }

    /** Equal for two lines that read alike in every way. */
    List<Object> signature() {
        return Arrays.asList(isSum, mark, bankReference, second, balance, payerKey, narrative, payer);
    }

    /** Takes from another sighting of the same movement what this one lacks. */
    void learn(Sighting other) {
        ours |= procedure == 0 && other.ours;
        procedure = procedure == 0 ? other.procedure : procedure;
        referenceKey = referenceKey == 0 ? other.referenceKey : referenceKey;
        payerKey = payerKey == 0 ? other.payerKey : payerKey;
        balance = balance == null ? other.balance : balance;
        second = second < 0 ? other.second : second;
        bankReference = bankReference.isEmpty() ? other.bankReference : bankReference;
        payer = payer.isEmpty() ? other.payer : payer;
    }

    private static String text(Cells cells) {
        return Objects.toString(cells.optionalText(), "");
    }

    /** Formats differ in case, width, spacing and punctuation. */
    private static String fold(String text) {
        return text.isEmpty()
                ? text
                : Normalizer.normalize(text, Normalizer.Form.NFKC)
                        .toUpperCase(Locale.ROOT)
                        .codePoints()
                        .filter(Character::isLetterOrDigit)
                        .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                        .toString();
    }
}
