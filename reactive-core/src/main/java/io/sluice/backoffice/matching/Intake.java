package io.sluice.backoffice.matching;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.sluice.backoffice.statements.StatementEntry;
import io.sluice.backoffice.statements.StatementReader;
import io.sluice.bank.ChannelRules;
import io.sluice.channel.ChannelConfig;
import io.sluice.keys.Secret;
import io.sluice.money.Money;
import io.sluice.rules.exposure.CoveredDays;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.reconciliation.Digits;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.vault.NumberVault;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Stages a file's lines, finds their Procedures by reference, and keeps those that no earlier statement had. */
final class Intake {
    private static final int MAX_NAME = 255;
    private static final int MAX_NARRATIVE = 2000;

    /** The Procedures of this channel that have one of a line's references as a key from the bank. */
    static final String BY_BANKS_REFERENCE = """
            ARRAY(SELECT DISTINCT known.id FROM procedure_key JOIN procedure known ON known.id = procedure_key.procedure_id
                  WHERE key IN (line.reference, line.bank_reference) AND known.channel = line.channel
                      AND split_part(scope, ':', 1) IN ('deposit', 'asked', 'paid') ORDER BY 1)""";

    /** The deposit that a person has booked from a line. */
    static final String BOOKED_AS =
            "(SELECT procedure_id FROM procedure_key WHERE key = 'line-' || line.id AND scope = 'line:' || line.channel)";

    /** Lines under a shared reference go to its first Procedure, until they are dealt out. */
    private static final String FIND = """
            CREATE TEMP TABLE found ON COMMIT DROP AS
            SELECT ordinal, coalesce(by_ours, keyed[1]) AS procedure_id, amount, mark, day, late, by_ours IS NOT NULL AS ours,
                channel, ccy, CASE WHEN by_ours IS NULL THEN reference END AS reference, bank_reference, narrative,
                counterparty, plain_narrative, CASE WHEN cardinality(keyed) > 1 THEN keyed END AS shared
            FROM (SELECT line.*, procedure.id AS by_ours, CASE WHEN procedure.id IS NULL THEN %s END AS keyed
                  FROM incoming line LEFT JOIN procedure
                      ON procedure.id = our_id AND bank_ref_id = our_reference AND procedure.channel = line.channel
                  OFFSET 0) looked_up""".formatted(BY_BANKS_REFERENCE);

    /** A line that has its Procedure keeps the payer's reference only if that is what found it. */
    private static final String KEEP = """
            INSERT INTO statement_line (reconciliation_id, procedure_id, amount, mark, day, late, ours, channel, ccy,
                bank_reference, narrative, counterparty, sealed_reference, sealed_narrative, reference)
            SELECT ?, procedure_id, amount, mark, day, late, ours, channel, ccy, bank_reference, narrative, counterparty,
                sealed_reference, sealed_narrative, CASE
                    WHEN procedure_id IS NULL OR bank_reference IS NULL OR reference IS NULL THEN coalesce(masked, reference)
                    ELSE (SELECT key FROM procedure_key WHERE key = reference LIMIT 1) END
            FROM found LEFT JOIN sealed USING (ordinal)""";

    private final BulkSession session;
    private final LineText text;
    private final Secret markKey;
    private final String channel;
    private final Pattern ourReference;
    private long lines;
    private LocalDate earliest = LocalDate.MAX;
    private LocalDate latest = LocalDate.MIN;

    Intake(BulkSession session, ChannelConfig channel, NumberVault vault) {
        this.session = session;
        this.text = new LineText(session, vault);
        // Digests are the one thing that the vault keeps the same when keys are rotated.
        this.markKey =
                Secret.of(vault.seal("THEKEYOFSTATEMENTLINEMARKS").digest().getBytes(UTF_8));
        this.channel = channel.name();
        this.ourReference = Pattern.compile(channel.prefix() + "\\d{9,18}", Pattern.CASE_INSENSITIVE);
    }

    StatementReader.Contents read(StatementReader reader, Path file, CoveredDays coverage) throws IOException {
        session.execute("""
                CREATE TEMP TABLE incoming (ordinal bigint, our_id bigint, amount bigint, mark bigint, day date, late boolean,
                    channel text COLLATE "C", ccy text COLLATE "C", our_reference text COLLATE "C", reference text COLLATE "C",
                    bank_reference text COLLATE "C", narrative text COLLATE "C", counterparty text, plain_narrative text)
                ON COMMIT DROP""");
        try (BulkSession.Copy copy = session.copyInto("incoming")) {
            return reader.read(file, (statement, entry) -> {
                for (StatementEntry payment : entry.details().isEmpty() ? List.of(entry) : entry.details()) {
                    stage(copy, payment, coverage);
                }
            });
        }
    }

    /** Stores the lines that are new. The days that are given are widened to those of the lines. */
    FileLines keep(long reconciliation, LocalDate first, LocalDate last) {
        var file = new FileLines(reconciliation, channel, earliest(first), latest(last));
        session.execute("ANALYZE incoming (our_id, channel)");
        session.execute(FIND);
        session.execute("DROP TABLE incoming; ANALYZE found (ordinal, procedure_id, amount, day, shared)");
        if (lines > 0) {
            // The planner has no statistics on a day that has only just come, and would loop over it.
            session.execute("SET LOCAL enable_nestloop = off");
            Repeats.takeOut(session, new FileLines(reconciliation, channel, earliest, latest));
            text.seal();
            session.execute(KEEP, reconciliation);
            session.execute("SET LOCAL enable_nestloop = on");
        }
        return file;
    }

    /** A statement of today speaks only for what has happened so far. */
    void cover(long reconciliation, Reconciliation.Request request, StatementReader.Contents contents, Instant now) {
        // A bank that is asked for its statement gives all of it.
        boolean all = contents.everyCurrency() || request.operator().equals(Actor.SYSTEM.name());
        String[] currencies = all
                ? new String[] {""}
                : contents.statements().stream()
                        .map(statement -> new Money(0, statement.ccy())
                                .asReconciled()
                                .ccy()
                                .code())
                        .distinct()
                        .toArray(String[]::new);
        session.execute("""
                INSERT INTO statement_day (reconciliation_id, channel, day, ccy, until)
                SELECT ?, ?, day::date, ccy, least(?, (day + interval '1 day') AT TIME ZONE 'Asia/Hong_Kong')
                FROM generate_series(?::timestamp, ?::timestamp, '1 day') day, unnest(?) ccy""", reconciliation, channel, now, request.firstDay(), request.lastDay(), currencies);
    }

    private LocalDate earliest(LocalDate atLatest) {
        return earliest.isBefore(atLatest) ? earliest : atLatest;
    }

    private LocalDate latest(LocalDate atEarliest) {
        return latest.isAfter(atEarliest) ? latest : atEarliest;
    }

    private void stage(BulkSession.Copy copy, StatementEntry entry, CoveredDays coverage) {
        Money amount = entry.amount().asReconciled();
        if (amount.minorUnits() == 0) {
            return;
        }
        earliest = earliest(entry.date());
        latest = latest(entry.date());
        String ours = ourReference(entry);
        String plain = cut(entry.narrative(), MAX_NARRATIVE);
        String narrative = plain.isEmpty() ? "" : Digits.masked(plain.replaceAll("\\s+", " "));
        copy.row(
                ++lines,
                ChannelRules.procedureIdIn(ours),
                amount.minorUnits(),
                mark(ours.isEmpty() ? entry.anyReference() : ours, narrative),
                entry.date(),
                coverage.late(entry.time()),
                channel,
                amount.ccy(),
                ours,
                cut(entry.reference(), MAX_NAME),
                cut(entry.bankReference(), MAX_NAME),
                narrative,
                entry.counterparty().isEmpty() ? "" : Digits.masked(cut(entry.counterparty(), MAX_NAME)),
                amount.minorUnits() < 0 || plain.equals(narrative) ? "" : plain);
    }

    /** With its day and amount, what makes a line the same in any format. It is keyed, as it may be of an account's number. */
    private long mark(String reference, String narrative) {
        String said = reference.isEmpty() ? narrative.replace(" ", "") : reference;
        return ByteBuffer.wrap(markKey.hmac(said.getBytes(UTF_8))).getLong();
    }

    /** A narrative's lines are tried apart and then joined, since a bank wraps them anywhere. */
    private String ourReference(StatementEntry entry) {
        for (String said : List.of(
                entry.reference(),
                entry.bankReference(),
                entry.narrative(),
                entry.narrative().replace("\n", ""))) {
            Matcher found = ourReference.matcher(said);
            if (found.find()) {
                return found.group().toUpperCase(Locale.ROOT);
            }
        }
        // It may have been given out under an earlier prefix.
        return ChannelRules.procedureIdIn(entry.reference()) == 0 ? "" : cut(entry.reference(), MAX_NAME);
    }

    private static String cut(String text, int length) {
        return text.substring(0, Math.min(text.length(), length));
    }
}
