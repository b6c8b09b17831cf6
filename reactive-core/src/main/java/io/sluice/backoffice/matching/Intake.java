package io.sluice.backoffice.matching;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.backoffice.statements.StatementReader;
import io.sluice.bank.ChannelRules;
import io.sluice.channel.ChannelConfig;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.exposure.CoveredDays;
import io.sluice.rules.reconciliation.Digits;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.vault.NumberVault;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stages a file's lines, finds their Procedures by reference, and keeps those that no earlier statement had. */
final class Intake {
    private static final int MAX_NAME = 255;
    private static final int MAX_NARRATIVE = 2000;
    private static final int LINE_BITS = 24;
    private static final Pattern LONG_ID = Pattern.compile("0*+.{6,255}");

    /**
     * The Procedures of this channel that have one of a line's references as a key from the bank. A deposit that a person
     * gave its line is that line's money, so only its return can be another line of it: the key may be a mere type code.
     * If that line was retracted, a credit from another payer is not that deposit's, whatever its id.
     */
    static final String BY_BANKS_REFERENCE = """
            ARRAY(SELECT DISTINCT known.id FROM procedure_key JOIN procedure known ON known.id = procedure_key.procedure_id
                  WHERE key IN (line.reference, line.bank_reference) AND known.channel = line.channel
                      AND split_part(scope, ':', 1) IN ('deposit', 'asked', 'paid')
                      AND NOT EXISTS (SELECT FROM statement_line own WHERE own.procedure_id = known.id AND own.by_hand
                          AND own.amount > 0 AND own.amount <> -line.amount)
                    AND NOT EXISTS (SELECT FROM retracted_line gone
                                    WHERE gone.procedure_id = known.id AND gone.by_hand AND gone.amount > 0 AND line.amount > 0
                                      AND coalesce(line.payer_key <> gone.payer_key, upper(line.counterparty) <> upper(gone.counterparty)))
                  ORDER BY 1)""";

    /** The deposit that a person has booked from a line. */
    static final String BOOKED_AS =
            "(SELECT procedure_id FROM procedure_key WHERE key = 'line-' || line.id AND scope = 'line:' || line.channel)";

    private static final String INCOMING = """
            CREATE TEMP TABLE incoming (ordinal bigint, our_id bigint, amount bigint, mark bigint, part bigint,
                reference_key bigint, day date, late boolean, channel text COLLATE "C", ccy text COLLATE "C",
                our_reference text COLLATE "C", reference text COLLATE "C", bank_reference text COLLATE "C",
                narrative text COLLATE "C", counterparty text, plain_narrative text, payer_key bigint, balance bigint,
                second_of_day integer, batch bigint, batch_amount bigint, batch_reference text COLLATE "C",
                entry_reference text COLLATE "C", written_day date) ON COMMIT DROP""";

    /** Lines under a shared reference go to its first Procedure, until they are dealt out. */
    private static final String FIND = """
            CREATE TEMP TABLE found ON COMMIT DROP AS
            SELECT ordinal, coalesce(by_ours, keyed[1]) AS procedure_id, amount, mark, part, reference_key, day, late,
                by_ours IS NOT NULL AS ours, channel, ccy, CASE WHEN by_ours IS NULL THEN reference END AS reference,
                bank_reference, narrative, counterparty, plain_narrative, CASE WHEN cardinality(keyed) > 1 THEN keyed END AS shared,
                payer_key, balance, second_of_day, batch, batch_amount, batch_reference, entry_reference, written_day,
                NULL::bigint AS id, NULL::bigint AS twin_id, NULL::boolean AS for_people
            FROM (SELECT line.*, procedure.id AS by_ours, CASE WHEN procedure.id IS NULL THEN %s END AS keyed
                  FROM incoming line LEFT JOIN procedure
                      ON procedure.id = our_id AND bank_ref_id = our_reference AND procedure.channel = line.channel
                  OFFSET 0) looked_up""".formatted(BY_BANKS_REFERENCE);

    /** It may be a row number, so it finds only a reported deposit of the very amount. */
    private static final String FIND_BY_ENTRY_REFERENCE = """
            UPDATE found SET procedure_id = known.id FROM procedure_key JOIN procedure known ON known.id = procedure_key.procedure_id
            WHERE found.procedure_id IS NULL AND key = entry_reference AND scope = 'deposit:' || found.channel
                AND known.amount = found.amount
                AND NOT EXISTS (SELECT FROM statement_line own WHERE own.procedure_id = known.id AND own.by_hand)""";

    private static final String COLUMNS = """
            procedure_id, amount, mark, day, late, ours, channel, ccy, bank_reference, narrative, counterparty, sealed_reference,
            sealed_narrative, part, reference_key, payer_key, balance, second_of_day, batch, batch_amount, batch_reference""";

    /** A line that has its Procedure keeps the payer's reference only if that is what found it. */
    private static final String AS_STORED = """
            SELECT coalesce(id, nextval('statement_line_id_seq')) AS id, ?::bigint AS reconciliation_id, %s, CASE
                WHEN procedure_id IS NULL OR bank_reference IS NULL OR reference IS NULL THEN coalesce(masked, reference)
                ELSE (SELECT key FROM procedure_key WHERE key = reference LIMIT 1) END AS reference""".formatted(COLUMNS);

    private static final String KEEP = """
            INSERT INTO statement_line (id, reconciliation_id, %s, reference) OVERRIDING SYSTEM VALUE
            %s FROM found LEFT JOIN sealed USING (ordinal) WHERE twin_id IS NULL""".formatted(COLUMNS, AS_STORED);

    private static final String ASK = """
            INSERT INTO statement_question (reconciliation_id, twin_id, twin_from, amount, day, for_people, channel, ccy, line)
            SELECT held.reconciliation_id, twin_id, coalesce(known.reconciliation_id, held.reconciliation_id), held.amount,
                held.day, for_people, held.channel, held.ccy, to_jsonb(held) - 'twin_id' - 'for_people'
            FROM (%s, twin_id, for_people FROM found LEFT JOIN sealed USING (ordinal) WHERE twin_id IS NOT NULL ORDER BY ordinal) held
                LEFT JOIN known ON known.id = twin_id""".formatted(AS_STORED);

    private final BulkSession session;
    private final LineText text;
    private final LineHashes hashes;
    private final long reconciliation;
    private final String channel;
    private final Pattern ourReference;
    private final CoveredDays midnight;
    private long lines;
    private boolean anyEntryReference;
    private LocalDate earliest = LocalDate.MAX;
    private LocalDate latest = LocalDate.MIN;

    Intake(BulkSession session, long reconciliation, ChannelConfig channel, NumberVault vault, Duration grace) {
        this.session = session;
        this.text = new LineText(session, vault);
        this.hashes = new LineHashes(vault);
        this.reconciliation = reconciliation;
        this.channel = channel.name();
        this.ourReference = ChannelRules.referencesUnder(channel.prefix());
        this.midnight = new CoveredDays(Map.of(), grace);
    }

    StatementReader.Contents read(StatementReader reader, Path file) throws IOException {
        session.execute(INCOMING);
        try (BulkSession.Copy copy = session.copyInto("incoming")) {
            return reader.read(file, (place, entry) -> {
                long part = Part.id(reconciliation, place);
                if (entry.details().isEmpty()) {
                    stage(copy, part, entry, null, null);
                }
                long first = lines;
                for (StatementEntry payment : entry.details()) {
                    stage(copy, part, payment, (reconciliation << LINE_BITS) + first, lines == first ? entry : null);
                }
            });
        }
    }

    /** Stores the lines that are new. The days that are given are widened to those of the lines. */
    FileLines keep(FileParts parts, LocalDate first, LocalDate last, @Nullable CreditSightings credits) {
        session.execute("ANALYZE incoming (our_id, channel)");
        session.execute(FIND);
        session.execute("DROP TABLE incoming; ANALYZE found (ordinal, procedure_id, amount, day, shared, twin_id)");
        if (lines == 0) {
            return new FileLines(reconciliation, channel, first, last);
        }
        if (anyEntryReference) {
            session.execute(FIND_BY_ENTRY_REFERENCE);
        }
        // The planner has no statistics on a day that has only just come, and would loop over it.
        session.execute("SET LOCAL enable_nestloop = off");
        if (credits != null) {
            credits.copyLines();
        }
        var repeats = new Repeats(session, parts);
        FileLines touched = repeats.takeOut(new FileLines(reconciliation, channel, earliest, latest));
        earliest = touched.earliest();
        latest = touched.latest();
        var file = new FileLines(reconciliation, channel, earliest(first), latest(last));
        if (credits != null) {
            credits.keep(reconciliation);
        }
        text.seal();
        session.execute(KEEP, reconciliation);
        if (repeats.any()) {
            session.execute(ASK, reconciliation);
            repeats.note(file);
        }
        session.execute("SET LOCAL enable_nestloop = on");
        return file;
    }

    /** A moment that had passed when the file was made: that of its last line, or when a payment in it was asked for. */
    Instant lastLine(StatementReader.Contents contents, FileLines file, LocalDate today) {
        Stream<Instant> booked = contents.parts().stream()
                .map(part -> part.entries().latest())
                .filter(Objects::nonNull)
                .map(time -> time.atZone(TradingDay.HONG_KONG).toInstant());
        List<Instant> asked = file.latest().isBefore(today) ? List.of() : session.list("""
                SELECT created_at FROM procedure WHERE id = (SELECT max(procedure_id) FROM shown WHERE ours AND amount < 0 AND day = ?)""", Cells::time, today);
        return Stream.concat(booked, asked.stream())
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH);
    }

    private LocalDate earliest(LocalDate atLatest) {
        return earliest.isBefore(atLatest) ? earliest : atLatest;
    }

    private LocalDate latest(LocalDate atEarliest) {
        return latest.isAfter(atEarliest) ? latest : atEarliest;
    }

    /** The last argument is the whole batch, for the first of its payments. */
    private void stage(
            BulkSession.Copy copy,
            long part,
            StatementEntry entry,
            @Nullable Long batch,
            @Nullable StatementEntry sum) {
        Money amount = entry.amount().asReconciled();
        if (amount.minorUnits() == 0) {
            return;
        }
        StatementEntry.Clues clues = entry.clues();
        LocalDate written = Objects.requireNonNullElse(clues.writtenDate(), entry.date());
        earliest = earliest(written.isBefore(entry.date()) ? written : entry.date());
        latest = latest(written.isAfter(entry.date()) ? written : entry.date());
        String ours = ourReference(entry);
        String plain = cut(entry.narrative(), MAX_NARRATIVE);
        String narrative = plain.isEmpty() ? "" : Digits.masked(plain.replaceAll("\\s+", " "));
        String said = ours.isEmpty() ? entry.anyReference() : ours;
        long mark = hashes.of(said.isEmpty() ? narrative.replace(" ", "") : said);
        String stem = LineHashes.stem(entry.reference().isEmpty() ? ours : entry.reference());
        String hidden = LineText.withAccount(
                plain,
                cut(clues.counterpartyAccount(), MAX_NAME),
                cut(clues.counterpartyBank(), MAX_NAME),
                clues.marks());
        boolean longEntryReference =
                said.isEmpty() && LONG_ID.matcher(clues.entryReference()).matches();
        anyEntryReference |= longEntryReference;
        copy.row(
                ++lines,
                ChannelRules.procedureIdIn(ours),
                amount.minorUnits(),
                mark,
                part,
                stem.isEmpty() ? null : stem.equals(said) ? mark : hashes.of(stem),
                entry.date(),
                midnight.late(entry.time()),
                channel,
                amount.ccy(),
                ours,
                cut(entry.reference(), MAX_NAME),
                cut(entry.bankReference(), MAX_NAME),
                narrative,
                entry.counterparty().isEmpty() ? "" : Digits.masked(cut(entry.counterparty(), MAX_NAME)),
                amount.minorUnits() < 0 || hidden.equals(narrative) ? "" : hidden,
                hashes.ofAccount(clues.counterpartyAccount()),
                clues.balance(),
                entry.time() == null ? null : entry.time().toSecondOfDay(),
                batch,
                sum == null ? null : sum.amount().minorUnits(),
                sum == null ? null : cut(sum.bankReference(), MAX_NAME),
                longEntryReference ? clues.entryReference() : null,
                clues.writtenDate());
    }

    /** A narrative's lines are tried apart and then joined, since a bank wraps them anywhere. */
    private String ourReference(StatementEntry entry) {
        for (String said : List.of(
                entry.reference(),
                entry.bankReference(),
                entry.narrative(),
                entry.narrative().replace("\n", ""),
                entry.clues().entryReference())) {
            if (!said.isEmpty()) {
                Matcher found = ourReference.matcher(said);
                if (found.find()) {
                    return found.group().toUpperCase(Locale.ROOT);
                }
            }
        }
        // It may have been given out under an earlier prefix.
        return ChannelRules.procedureIdIn(entry.reference()) == 0 ? "" : cut(entry.reference(), MAX_NAME);
    }

    private static String cut(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }
}
