package io.sluice.backoffice.matching;

import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Finds the Procedures of stored lines by the bank's reference. Several payments may share one, and be recorded before
 * or after their lines come, so their lines are dealt out anew for as long as they do not fit.
 */
final class LineAssignment {
    /** In case a node stopped just after it had booked one. */
    private static final String BOOKED = """
            WITH matched AS (
                UPDATE statement_line line SET by_hand = true, procedure_id = %1$s
                WHERE procedure_id IS NULL AND channel = ? AND %1$s IS NOT NULL RETURNING procedure_id)
            INSERT INTO suspect SELECT procedure_id FROM matched ON CONFLICT DO NOTHING""".formatted(Intake.BOOKED_AS);

    /** Those that wait for a Procedure, and those that may lie with the wrong one. */
    private static final String IN_PLAY = """
            SELECT id, procedure_id, amount, named::text FROM (
                SELECT id, procedure_id, amount, day, true AS misfit, %1$s AS named
                FROM statement_line line WHERE procedure_id IS NULL AND channel = ?
                UNION ALL
                SELECT id, procedure_id, amount, day, -amount <> (SELECT amount FROM procedure WHERE id = line.procedure_id)
                    OR EXISTS (SELECT FROM statement_line WHERE procedure_id = line.procedure_id AND id <> line.id), %1$s
                FROM statement_line line
                WHERE procedure_id = ANY(ARRAY(SELECT procedure_id FROM suspect)) AND NOT ours AND NOT by_hand OFFSET 0) lines
            WHERE cardinality(named) > 1 OR (cardinality(named) = 1 AND misfit AND (amount < 0 OR procedure_id IS NULL))
            ORDER BY named, procedure_id IS NULL, day, id""".formatted(Intake.BY_BANKS_REFERENCE);

    /** Whether payments that an operator has yet to record could be a line, or make up the rest of a sum. */
    private static final String UNRECORDED = """
            SELECT coalesce(bool_or(amount = ?) OR sum(amount) FILTER (WHERE amount <= ?) >= ?, false) FROM procedure
            WHERE state IN ('pending/transfer_manual', 'pending/deduct_done') AND state NOT LIKE 'end\\_ok/%' AND channel = ?
                AND NOT EXISTS (SELECT FROM statement_line WHERE procedure_id = procedure.id)""";

    private static final String SPLIT = """
            WITH whole AS (DELETE FROM statement_line WHERE %s RETURNING *)
            INSERT INTO statement_line (procedure_id, amount, reconciliation_id, also_in, mark, day, late, channel, ccy,
                reference, bank_reference, narrative, counterparty, part, also_parts, reference_key, second_of_day)
            SELECT procedure.id, sign(whole.amount)::bigint * procedure.amount, reconciliation_id, also_in, mark, day, late,
                whole.channel, whole.ccy, reference, bank_reference, narrative, counterparty, part, also_parts,
                reference_key, second_of_day
            FROM whole JOIN procedure ON procedure.id = ANY(?)""";

    /**
     * A line in play.
     *
     * @param procedure 0 while it waits
     * @param named the ids of the Procedures that have its reference, as an SQL array
     */
    private record Line(long id, long procedure, long amount, String named) {
        /** There is no index on the id alone. */
        String row() {
            return "id = " + id + " AND procedure_id " + (procedure == 0 ? "IS NULL" : "= " + procedure);
        }
    }

    private record Candidate(long id, long amount, boolean payment) {}

    /** A Procedure has room for one line each way. */
    private record Place(long procedure, boolean debit) {}

    private final BulkSession session;
    private final String channel;

    LineAssignment(BulkSession session, String channel) {
        this.session = session;
        this.channel = channel;
    }

    /** Each Procedure that may have gained or lost a line becomes a suspect. */
    void run() {
        session.execute(BOOKED, channel);
        List<Line> sharing = new ArrayList<>();
        session.each(
                IN_PLAY,
                cells -> {
                    var line = new Line(cells.int8(), cells.int8(), cells.int8(), cells.text());
                    if (!sharing.isEmpty() && !sharing.get(0).named().equals(line.named())) {
                        deal(sharing);
                        sharing.clear();
                    }
                    sharing.add(line);
                },
                channel);
        if (!sharing.isEmpty()) {
            deal(sharing);
        }
    }

    private void deal(List<Line> lines) {
        String named = lines.get(0).named();
        List<Candidate> candidates = session.list(
                "SELECT id, amount, biz_type NOT IN ('cash_deposit', 'bank_move_in') FROM procedure WHERE id = ANY(?::bigint[]) ORDER BY id",
                cells -> new Candidate(cells.int8(), cells.int8(), cells.bool()),
                named);
        Set<Place> taken = new HashSet<>(session.list(
                "SELECT procedure_id, amount < 0 FROM statement_line WHERE procedure_id = ANY(?::bigint[]) AND id <> ALL(?)",
                cells -> new Place(cells.int8(), cells.bool()),
                named,
                lines.stream().mapToLong(Line::id).toArray()));
        List<Line> misfits = new ArrayList<>();
        for (Line line : lines) {
            free(candidates, taken, line)
                    .filter(one -> one.amount() == Math.abs(line.amount()))
                    .findFirst()
                    .ifPresentOrElse(
                            own -> {
                                taken.add(new Place(own.id(), line.amount() < 0));
                                move(line, own.id());
                            },
                            () -> misfits.add(line));
        }
        misfits.forEach(line -> dealMisfit(line, candidates, taken));
        session.execute("INSERT INTO suspect SELECT unnest(?::bigint[]) ON CONFLICT DO NOTHING", named);
    }

    /** It waits for payments that are still to be recorded, or is the sum of several, or else is a difference. */
    private void dealMisfit(Line line, List<Candidate> candidates, Set<Place> taken) {
        long amount = Math.abs(line.amount());
        List<Candidate> free = free(candidates, taken, line).toList();
        long rest = amount - free.stream().mapToLong(Candidate::amount).sum();
        if (line.amount() < 0
                && candidates.get(0).payment()
                && session.one(UNRECORDED, Cells::bool, amount, free.isEmpty() ? 0 : rest, rest, channel)) {
            move(line, 0);
        } else if (rest == 0) {
            free.forEach(part -> taken.add(new Place(part.id(), line.amount() < 0)));
            session.execute(
                    SPLIT.formatted(line.row()),
                    free.stream().mapToLong(Candidate::id).toArray());
        } else {
            Stream<Candidate> doubled = candidates.stream().filter(one -> one.amount() == amount);
            move(
                    line,
                    Stream.concat(doubled, free.stream())
                            .findFirst()
                            .orElse(candidates.get(0))
                            .id());
        }
    }

    private static Stream<Candidate> free(List<Candidate> candidates, Set<Place> taken, Line line) {
        return candidates.stream().filter(one -> !taken.contains(new Place(one.id(), line.amount() < 0)));
    }

    private void move(Line line, long procedure) {
        if (procedure != line.procedure()) {
            session.execute("UPDATE statement_line SET procedure_id = nullif(?, 0) WHERE " + line.row(), procedure);
        }
    }
}
