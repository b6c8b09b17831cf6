package io.sluice.matching;

import io.sluice.bank.ChannelRules;
import io.sluice.channel.ChannelConfig;
import io.sluice.decision.Actor;
import io.sluice.money.Money;
import io.sluice.reconciliation.CoveredDays;
import io.sluice.reconciliation.Digits;
import io.sluice.reconciliation.StatementEntry;
import io.sluice.reconciliation.StatementReader;
import io.sluice.sql.BulkSession;
import io.sluice.sql.Cells;
import java.io.IOException;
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

    private static final String FIND = """
            CREATE TEMP TABLE found ON COMMIT DROP AS
            SELECT ordinal, coalesce(by_ours, keyed[1]) AS procedure_id, amount, day, late, channel, ccy, reference,
                   bank_reference, narrative, counterparty, CASE WHEN cardinality(keyed) > 1 THEN keyed END AS shared
            FROM (SELECT line.*, procedure.id AS by_ours, CASE WHEN procedure.id IS NULL THEN %s END AS keyed
                  FROM incoming line LEFT JOIN procedure
                      ON procedure.id = our_id AND bank_ref_id = our_reference AND procedure.channel = line.channel
                  OFFSET 0) looked_up""".formatted(BY_BANKS_REFERENCE);

    /** A bank may pay several Procedures under one reference: as one sum, which stands for each of them... */
    private static final String SPLIT_SUMS = """
            WITH sums AS (
                DELETE FROM found WHERE shared IS NOT NULL AND abs(amount) = (SELECT sum(amount) FROM procedure WHERE id = ANY(shared))
                RETURNING *)
            INSERT INTO found
            SELECT -row_number() OVER (), id, sign(sums.amount)::bigint * procedure.amount, day, late, sums.channel, sums.ccy,
                   reference, bank_reference, narrative, counterparty, NULL
            FROM sums JOIN procedure ON id = ANY(shared)""";

    /** ...or line by line, which are dealt out by amount. */
    private static final String DEAL_OUT = """
            UPDATE found SET procedure_id = alike[least(nth, cardinality(alike))]
            FROM (SELECT ordinal, row_number() OVER (PARTITION BY shared, amount ORDER BY ordinal) AS nth,
                         ARRAY(SELECT id FROM procedure WHERE id = ANY(shared) AND amount = abs(found.amount) ORDER BY id) AS alike
                  FROM found WHERE shared IS NOT NULL) dealt
            WHERE found.ordinal = dealt.ordinal AND cardinality(alike) > 0""";

    /** With its day and amount, what makes a line the same in any format. */
    private static final String MARK = """
            coalesce(CASE WHEN NOT by_hand THEN '#' || procedure_id END, reference, bank_reference,
                     replace(narrative, ' ', ''), '')""";

    /**
     * Of the lines that look alike, a file adds as many as it has more than are stored, and any that the bank gives a
     * reference of its own that none of the stored ones has. A line that was stored under its own reference is still known by that, even if the reference has come to name a Procedure since.
     */
    private static final String KEEP = """
            WITH stored AS (
                SELECT day, ccy, amount, %1$s AS mark, count(*) AS lines, array_agg(bank_reference) AS named
                FROM statement_line WHERE channel = ? AND day BETWEEN ? AND ? GROUP BY 1, 2, 3, 4),
            alike AS (
                SELECT ordinal, lines, bank_reference <> ALL(named) AS another, row_number() OVER (
                    PARTITION BY amount, day, mark, ccy ORDER BY bank_reference = ANY(named) DESC NULLS LAST, ordinal) AS nth
                FROM (SELECT *, %1$s AS mark FROM found, LATERAL (
                    SELECT (day, ccy, amount, coalesce(reference, bank_reference, '')) IN (
                        SELECT day, ccy, amount, coalesce(reference, bank_reference) FROM statement_line
                        WHERE (by_hand OR procedure_id IS NULL) AND coalesce(reference, bank_reference) IS NOT NULL
                            AND channel = ? AND day BETWEEN ? AND ?) AS by_hand) like_stored) marked
                JOIN stored USING (day, ccy, amount, mark))
            INSERT INTO statement_line (reconciliation_id, procedure_id, amount, day, late, channel, ccy, reference,
                                        bank_reference, narrative, counterparty)
            SELECT ?, procedure_id, amount, day, late, channel, ccy, reference, bank_reference, narrative, counterparty
            FROM found WHERE NOT EXISTS (
                SELECT FROM alike WHERE alike.ordinal = found.ordinal AND nth <= lines AND another IS NOT TRUE)""".formatted(MARK);

    /** A sum that came before its payments were recorded is split once they add up to it. */
    private static final String SPLIT_WAITING = """
            WITH sums AS (
                DELETE FROM statement_line line WHERE procedure_id IS NULL AND channel = ?
                    AND (SELECT count(*) > 1 AND sum(amount) = abs(line.amount) FROM procedure WHERE id = ANY(%1$s))
                RETURNING *, %1$s AS shared),
            parts AS (
                INSERT INTO statement_line (reconciliation_id, procedure_id, amount, day, late, channel, ccy, reference,
                                            bank_reference, narrative, counterparty)
                SELECT reconciliation_id, procedure.id, sign(sums.amount)::bigint * procedure.amount, day, late, sums.channel,
                       sums.ccy, reference, bank_reference, narrative, counterparty
                FROM sums JOIN procedure ON procedure.id = ANY(shared) RETURNING procedure_id)
            INSERT INTO suspect SELECT procedure_id FROM parts ON CONFLICT DO NOTHING""".formatted(BY_BANKS_REFERENCE);

    /** A debit that is more than its payments so far waits for the rest. A line that a person booked as a deposit, and that had no reference of its own, is known by its id. */
    private static final String MATCH_WAITING = """
            WITH looked_up AS MATERIALIZED (
                SELECT id AS line_id,
                       (SELECT min(id) FROM procedure WHERE id = ANY(%s) HAVING sum(amount) >= -line.amount) AS by_reference,
                       (SELECT procedure_id FROM procedure_key WHERE key = 'line-' || line.id AND scope = 'deposit:' || channel) AS booked
                FROM statement_line line WHERE procedure_id IS NULL AND channel = ?),
            matched AS (
                UPDATE statement_line SET procedure_id = coalesce(booked, by_reference), by_hand = booked IS NOT NULL
                FROM looked_up WHERE id = line_id AND procedure_id IS NULL AND coalesce(booked, by_reference) IS NOT NULL
                RETURNING procedure_id)
            INSERT INTO suspect SELECT procedure_id FROM matched ON CONFLICT DO NOTHING""".formatted(BY_BANKS_REFERENCE);

    private final BulkSession session;
    private final String channel;
    private final Pattern ourReference;
    private long lines;
    private LocalDate earliest = LocalDate.MAX;
    private LocalDate latest = LocalDate.MIN;

    Intake(BulkSession session, ChannelConfig channel) {
        this.session = session;
        this.channel = channel.name();
        this.ourReference = Pattern.compile(channel.prefix() + "\\d{9,18}", Pattern.CASE_INSENSITIVE);
    }

    StatementReader.Contents read(StatementReader reader, Path file, CoveredDays coverage) throws IOException {
        session.execute("""
                CREATE TEMP TABLE incoming (ordinal bigint, our_id bigint, amount bigint, day date, late boolean,
                    channel text COLLATE "C", ccy text COLLATE "C", our_reference text COLLATE "C", reference text COLLATE "C",
                    bank_reference text COLLATE "C", narrative text COLLATE "C", counterparty text) ON COMMIT DROP""");
        try (BulkSession.Copy copy = session.copyInto("incoming")) {
            return reader.read(file, (statement, entry) -> {
                for (StatementEntry payment : entry.details().isEmpty() ? List.of(entry) : entry.details()) {
                    stage(copy, payment, coverage);
                }
            });
        }
    }

    /** Returns how many of the lines are new. */
    long keep(long reconciliation) {
        session.execute("ANALYZE incoming (our_id, channel)");
        session.execute(FIND);
        session.execute("DROP TABLE incoming; ANALYZE found (ordinal, procedure_id, amount, day, shared)");
        if (session.one("SELECT EXISTS (SELECT FROM found WHERE shared IS NOT NULL)", Cells::bool)) {
            session.execute(SPLIT_SUMS);
            session.execute(DEAL_OUT);
            lines = session.one("SELECT count(*) FROM found", Cells::int8);
        }
        if (lines == 0) {
            return 0;
        }
        // The planner has no statistics on a day that has only just come, and would loop over it.
        session.execute("SET LOCAL enable_nestloop = off");
        long added = session.execute(KEEP, channel, earliest, latest, channel, earliest, latest, reconciliation);
        session.execute("SET LOCAL enable_nestloop = on");
        return added;
    }

    /** A line may have come before Sluice heard of its transfer. */
    void matchWaitingLines() {
        session.execute(SPLIT_WAITING, channel);
        session.execute(MATCH_WAITING, channel);
    }

    /** A statement of today speaks only for what has happened so far. */
    void cover(Reconciliation.Request request, StatementReader.Contents contents, Instant now) {
        // A bank that is asked for its statement gives all of it.
        boolean all = contents.everyCurrency() || request.operator().equals(Actor.SYSTEM.name());
        String[] currencies = all
                ? new String[] {""}
                : contents.statements().stream()
                        .map(statement -> CoveredDays.asBooked(new Money(0, statement.ccy()))
                                .ccy()
                                .code())
                        .distinct()
                        .toArray(String[]::new);
        session.execute("""
                INSERT INTO statement_day (channel, day, ccy, until)
                SELECT ?, day::date, ccy, least(?, (day + interval '1 day') AT TIME ZONE 'Asia/Hong_Kong')
                FROM generate_series(?::timestamp, ?::timestamp, '1 day') day, unnest(?) ccy
                ON CONFLICT (channel, day, ccy) DO UPDATE SET until = greatest(statement_day.until, excluded.until)""", channel, now, request.firstDay(), request.lastDay(), currencies);
    }

    long lines() {
        return lines;
    }

    LocalDate earliest(LocalDate atLatest) {
        return earliest.isBefore(atLatest) ? earliest : atLatest;
    }

    LocalDate latest(LocalDate atEarliest) {
        return latest.isAfter(atEarliest) ? latest : atEarliest;
    }

    private void stage(BulkSession.Copy copy, StatementEntry entry, CoveredDays coverage) {
        Money amount = CoveredDays.asBooked(entry.amount());
        if (amount.minorUnits() == 0) {
            return;
        }
        earliest = earliest(entry.date());
        latest = latest(entry.date());
        String ours = ourReference(entry);
        String narrative = entry.narrative().isEmpty()
                ? ""
                : Digits.masked(cut(entry.narrative(), MAX_NARRATIVE).replaceAll("\\s+", " "));
        copy.row(
                ++lines,
                ChannelRules.procedureIdIn(ours),
                amount.minorUnits(),
                entry.date(),
                coverage.late(entry.time()),
                channel,
                amount.ccy(),
                ours,
                cut(entry.reference(), MAX_NAME),
                cut(entry.bankReference(), MAX_NAME),
                narrative,
                entry.counterparty().isEmpty() ? "" : Digits.masked(cut(entry.counterparty(), MAX_NAME)));
    }

    /** A narrative's lines are tried apart and then joined, since a bank wraps them anywhere. */
    private String ourReference(StatementEntry entry) {
        for (String text : List.of(
                entry.reference(),
                entry.bankReference(),
                entry.narrative(),
                entry.narrative().replace("\n", ""))) {
            Matcher found = ourReference.matcher(text);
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
