package io.sluice.backoffice.matching;

import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

/**
 * Finds the lines of the table {@code found} that repeat a stored line or an earlier one of the same file. {@link Pairing}
 * decides within one day and amount; the SQL here feeds it, and adds the few repeats that cross days or amounts.
 */
final class Repeats {

    private static final int MAX_BUCKET = 150_000;
    private static final int MOST_CODES = 100_000;
    private static final int AT_ONCE = 5000;

    /** A line repeats either the stored line {@code line_id} or the file's own {@code earlier}, {@code whole} or as a batch. */
    private static final String TABLES = """
            CREATE TEMP TABLE pair (ordinal bigint, line_id bigint, earlier bigint, of_batch bigint, with_batch bigint,
                verdict text, certain boolean, disputed boolean, whole boolean DEFAULT true, new_day date) ON COMMIT DROP;
            CREATE TEMP TABLE known (LIKE statement_line, leader bigint) ON COMMIT DROP""";

    /** A line under a reference that several Procedures share is found under the first of them. */
    private static final String LEAD = """
            UPDATE known SET leader = shared[1]
            FROM (SELECT DISTINCT shared FROM found WHERE shared IS NOT NULL) sharing, unnest(shared) sharer
            WHERE procedure_id = sharer""";

    private static final String CODES = """
            SELECT DISTINCT said FROM (
                SELECT part, reference, bank_reference FROM found
                UNION ALL SELECT coalesce(part, -reconciliation_id), reference, bank_reference FROM known) lines,
                LATERAL (VALUES (reference), (nullif(bank_reference, reference))) references_of (said)
            WHERE said IS NOT NULL GROUP BY part, said HAVING count(*) > 1 LIMIT\s""" + MOST_CODES;

    /** Where all the lines of a day and amount carry our references, only those of one Procedure need comparing. */
    private static final String CONTESTED = """
            WITH sent AS NOT MATERIALIZED (SELECT *, NULL::bigint[] AS also_parts, NULL::bigint AS leader FROM found)
            SELECT %3$s FROM (
                SELECT *, CASE WHEN bool_and(ours) OVER bucket THEN procedure_id END AS lane,
                    bool_and(stored) OVER bucket AS all_stored,
                    bool_or(stored) OVER bucket OR min(part) OVER bucket <> max(part) OVER bucket AS contested
                FROM (SELECT day, ccy, amount, false AS stored, ordinal AS number, false AS is_sum, %1$s FROM sent
                    UNION ALL SELECT day, ccy, amount, true, id, false, %1$s FROM known
                    UNION ALL SELECT day, ccy, batch_amount, false, ordinal, true, %2$s FROM sent WHERE batch_amount IS NOT NULL
                    UNION ALL SELECT day, ccy, batch_amount, true, id, true, %2$s FROM known WHERE batch_amount IS NOT NULL) lines
                WINDOW bucket AS (PARTITION BY amount, day, ccy)) counted
            WHERE contested AND NOT all_stored ORDER BY amount, day, ccy, lane, number""".formatted(Sighting.COLUMNS, Sighting.COLUMNS_OF_SUM, Sighting.READ);

    /** One format may show a batch as its sum, and another as its payments. */
    private static final String SPREAD_BATCHES = """
            WITH sums AS (DELETE FROM pair WHERE of_batch IS NOT NULL OR with_batch IS NOT NULL RETURNING *)
            INSERT INTO pair (ordinal, line_id, earlier, verdict, certain, disputed, whole)
            SELECT found.ordinal, line_id, earlier, verdict, false, disputed, false FROM sums JOIN found ON batch = of_batch
            UNION ALL SELECT ordinal, known.id, NULL, verdict, false, disputed, false FROM sums JOIN known ON batch = with_batch
            UNION ALL SELECT sums.ordinal, NULL, found.ordinal, verdict, false, disputed, false FROM sums JOIN found ON batch = with_batch""";

    private static final String LEFT_OVER = """
            WITH sent AS (SELECT * FROM found WHERE (%s) AND NOT EXISTS (SELECT FROM pair WHERE pair.ordinal = found.ordinal)),
            kept AS (SELECT * FROM known WHERE (%s) AND NOT EXISTS (SELECT FROM pair WHERE line_id = known.id))
            INSERT INTO pair (ordinal, line_id, verdict, certain, disputed)
            """;

    /** A sum under a shared reference is stored as a line for each of its payments. */
    private static final String SUMS = LEFT_OVER.formatted("shared IS NOT NULL", "leader IS NOT NULL") + """
            SELECT ordinal, id, 'COUNTED', false, false FROM (
                SELECT ordinal, piece.id, sums.amount = sum(piece.amount) OVER (PARTITION BY ordinal) AS whole
                FROM (SELECT *, row_number() OVER (PARTITION BY shared, day, amount ORDER BY ordinal) AS nth FROM sent) sums
                    JOIN (SELECT *, row_number() OVER (PARTITION BY procedure_id, day, sign(amount) ORDER BY id) AS nth FROM kept) piece
                    ON leader = shared[1] AND (piece.day, piece.ccy, piece.nth, sign(piece.amount))
                        = (sums.day, sums.ccy, sums.nth, sign(sums.amount))) pieces
            WHERE whole""";

    /** Lines from before parts were stored have the day that their file wrote, whatever its zone. */
    private static final String IN_OTHER_ZONE = LEFT_OVER.formatted("written_day IS NOT NULL", "part IS NULL") + """
            SELECT ordinal, kept.id, CASE WHEN sent.reference_key IS NULL AND sent.bank_reference IS NULL THEN 'IF_CONTAINED'
                ELSE 'IDENTICAL' END, false, false
            FROM (SELECT *, row_number() OVER (PARTITION BY written_day, amount, ccy, %1$s ORDER BY ordinal) AS nth, %1$s AS likeness FROM sent) sent
                JOIN (SELECT *, row_number() OVER (PARTITION BY day, amount, ccy, %1$s ORDER BY id) AS nth, %1$s AS likeness FROM kept) kept
                USING (amount, ccy, likeness, nth)
            WHERE written_day = kept.day AND %2$s""";

    /** A file that lacks some of an earlier one's lines is another stretch of the day, and no later export of it. */
    private static final String NOT_CONTAINED = """
            WITH lines AS (
                SELECT id AS number, coalesce(part, -reconciliation_id) AS origin, day FROM known
                UNION ALL SELECT -ordinal, part, day FROM found WHERE NOT EXISTS (SELECT FROM pair WHERE pair.ordinal = found.ordinal)),
            lacking AS (
                SELECT DISTINCT origin, day FROM lines WHERE NOT EXISTS (SELECT FROM pair WHERE coalesce(line_id, -earlier) = number))
            UPDATE pair SET verdict = 'UNKNOWN', certain = false FROM lines JOIN lacking USING (origin, day)
            WHERE verdict = 'IF_CONTAINED' AND number = coalesce(line_id, -earlier)""";

    /** The file's own lines that others repeat get their ids ahead. */
    private static final String NUMBER = """
            WITH numbered AS (
                UPDATE found SET id = nextval('statement_line_id_seq') WHERE ordinal IN (SELECT earlier FROM pair)
                RETURNING ordinal, id)
            UPDATE pair SET line_id = id FROM numbered WHERE earlier = numbered.ordinal""";

    /** A line in doubt stays until it has been masked like the others. */
    private static final String TAKE_OUT = """
            CREATE TEMP TABLE repeated ON COMMIT DROP AS
            SELECT line_id, certain, whole AND verdict NOT IN ('UNKNOWN', 'DISPUTED') AS named, part, procedure_id, ours, reference_key, payer_key, balance, second_of_day,
                bank_reference, counterparty, new_day
            FROM pair JOIN found USING (ordinal);
            DELETE FROM found WHERE id IS NULL AND ordinal IN (SELECT ordinal FROM pair WHERE verdict NOT IN ('UNKNOWN', 'DISPUTED'));
            UPDATE found SET twin_id = line_id, for_people = disputed FROM pair WHERE pair.ordinal = found.ordinal AND id IS NULL""";

    private static final String NOTE = """
            UPDATE statement_line line SET also_parts = also_parts || parts,
                day = coalesce(new_day, day), late = late AND new_day IS NULL,
                also_in = CASE WHEN reconciliation_id = ? THEN also_in ELSE also_in || ?::bigint END,
                ours = line.ours OR (line.procedure_id IS NULL AND coalesce(later.ours, false)),
                procedure_id = coalesce(line.procedure_id, later.procedure_id),
                reference_key = coalesce(line.reference_key, later.reference_key),
                payer_key = coalesce(line.payer_key, later.payer_key),
                balance = coalesce(line.balance, later.balance),
                second_of_day = coalesce(line.second_of_day, later.second_of_day),
                bank_reference = coalesce(line.bank_reference, later.bank_reference),
                counterparty = coalesce(line.counterparty, later.counterparty)
            FROM (SELECT line_id, array_agg(part) AS parts, min(new_day) AS new_day, bool_or(ours) FILTER (WHERE named) AS ours,
                    min(procedure_id) FILTER (WHERE named) AS procedure_id,
                    min(reference_key) FILTER (WHERE certain) AS reference_key, min(payer_key) FILTER (WHERE certain) AS payer_key,
                    min(balance) FILTER (WHERE certain) AS balance, min(second_of_day) FILTER (WHERE certain) AS second_of_day,
                    min(bank_reference) FILTER (WHERE certain) AS bank_reference, min(counterparty) FILTER (WHERE certain) AS counterparty
                  FROM repeated GROUP BY line_id) later
            WHERE id = line_id AND channel = ? AND day BETWEEN ? AND ?""";

    private final BulkSession session;
    private final FileParts parts;
    private final List<Pairing.Pair> pairs = new ArrayList<>();
    private boolean any;

    Repeats(BulkSession session, FileParts parts) {
        this.session = session;
        this.parts = parts;
    }

    /** Removes the repeats from {@code found}, and marks those in doubt. Widens the file's days to those of its repeats. */
    FileLines takeOut(FileLines file) {
        session.execute(TABLES);
        boolean otherFormats = OtherDays.possible(session, file);
        int margin = otherFormats ? OtherDays.DAYS_APART : 0;
        long stored = session.execute(
                "INSERT INTO known SELECT * FROM statement_line WHERE channel = ? AND day BETWEEN ? AND ?",
                file.channel(),
                file.earliest().minusDays(margin),
                file.latest().plusDays(margin));
        if (stored == 0 && !otherFormats && !parts.mayOverlap()) {
            return file;
        }
        session.execute("ANALYZE known (id, amount, day, part, procedure_id, batch)");
        session.execute(LEAD);
        pairWithinDayAndAmount();
        session.execute("ANALYZE pair");
        session.execute(SPREAD_BATCHES);
        session.execute(SUMS);
        session.execute(IN_OTHER_ZONE
                .replace("%1$s", "mark")
                .replace("%2$s", "(sent.bank_reference <> kept.bank_reference) IS NOT TRUE"));
        session.execute(IN_OTHER_ZONE
                .replace("%1$s", "concat(narrative, '/', counterparty)")
                .replace("%2$s", "sent.reference_key IS NULL AND sent.bank_reference IS NULL"));
        if (otherFormats) {
            OtherDays.pair(session);
        }
        if (session.one("SELECT EXISTS (SELECT FROM pair WHERE verdict = 'IF_CONTAINED')", Cells::bool)) {
            session.execute(NOT_CONTAINED);
        }
        session.execute(NUMBER);
        session.execute(TAKE_OUT);
        any = true;
        return session.one(
                "SELECT least(min(day), ?), greatest(max(day), ?) FROM known WHERE day NOT BETWEEN ? AND ? AND id IN (SELECT line_id FROM pair GROUP BY 1 HAVING min(new_day) IS NULL)",
                cells -> new FileLines(
                        file.reconciliation(),
                        file.channel(),
                        cells.value(LocalDate.class),
                        cells.value(LocalDate.class)),
                file.earliest(),
                file.latest(),
                file.earliest(),
                file.latest());
    }

    /** Once the new lines are stored: notes on each repeated line that this file showed it, and what it added. */
    void note(FileLines file) {
        session.execute(
                NOTE,
                file.reconciliation(),
                file.reconciliation(),
                file.channel(),
                file.earliest().minusDays(OtherDays.DAYS_APART),
                file.latest().plusDays(OtherDays.DAYS_APART));
    }

    /** Whether there was anything to compare with. */
    boolean any() {
        return any;
    }

    private void pairWithinDayAndAmount() {
        var pairing = new Pairing(new HashSet<>(session.list(CODES, Cells::text)), pairs::add);
        List<Sighting> bucket = new ArrayList<>();
        session.each(CONTESTED, cells -> {
            var line = new Sighting(cells, parts::byId);
            if (!bucket.isEmpty() && !bucket.get(0).bucket.equals(line.bucket)) {
                pairing.pair(bucket);
                bucket.clear();
                if (pairs.size() >= AT_ONCE) {
                    flush();
                }
            }
            if (bucket.size() == MAX_BUCKET) {
                throw Pairing.tooAlike();
            }
            bucket.add(line);
        });
        pairing.pair(bucket);
        flush();
    }

    /** Where two sums are the same, their payments pair by themselves. */
    private void flush() {
        try (BulkSession.Copy copy = session.copyInto("pair")) {
            for (Pairing.Pair pair : pairs) {
                Sighting line = pair.line();
                Sighting seen = pair.seen();
                if (!line.isSum || !seen.isSum) {
                    copy.row(
                            line.number,
                            seen.stored ? seen.number : null,
                            seen.stored ? null : seen.number,
                            line.isSum ? line.batch : null,
                            seen.isSum ? seen.batch : null,
                            pair.verdict(),
                            pair.certain(),
                            pair.forPeople(),
                            true,
                            null);
                }
            }
        }
        pairs.clear();
    }
}
