package io.sluice.backoffice.audit;

import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.BatchRow;
import java.util.ArrayList;
import java.util.List;

/**
 * Copies what one night checks into temporary tables that have the real ones' names: what is new since the checkpoint,
 * what is open, the slice whose turn it is, and whatever those are checked with. Every row is found by an index. A row
 * above the checkpoint's highest key counts as new even if no batch names it, so a forged one is found at once.
 */
final class NightlyScope {
    private static final int IDS_AT_ONCE = 100_000;

    /** The second condition repeats the first so that the index of open Procedures is used. */
    static final String OPEN = "state >= 'new/' AND state < 'pending0' AND state NOT LIKE 'end\\_ok/%'";

    private static final String HAS_PARENT = "biz_type IN ('refund', 'bank_move_in')";

    private final BulkSession session;
    private final Checkpoint since;
    private final Slice slice;

    private NightlyScope(BulkSession session, Checkpoint since, Slice slice) {
        this.session = session;
        this.since = since;
        this.slice = slice;
    }

    static Slice gather(BulkSession session, Checkpoint since, Turn turn, int procedures) {
        // Temporary tables would otherwise hide the real ones.
        session.execute("SELECT set_config('search_path', current_setting('search_path') || ', pg_temp', true)");
        session.execute("SET LOCAL default_statistics_target = 10");
        session.execute("SET LOCAL enable_seqscan = off");
        Slice slice = Slice.next(session, turn, procedures);
        var scope = new NightlyScope(session, since, slice);
        String postingsRead = scope.batches();
        scope.rangesOfKeys();
        session.execute("SET LOCAL enable_seqscan = DEFAULT");
        scope.procedures();
        scope.theirHistory(postingsRead);
        scope.records();
        scope.exposures();
        return slice;
    }

    /** Returns the condition for the batches whose postings have all been copied. */
    private String batches() {
        table("new_batch", """
                SELECT * FROM batch WHERE (position > %d OR position IS NULL AND mac IS NOT NULL)
                """.formatted(since.head().position()));
        table(
                "batch",
                "SELECT * FROM pg_temp.new_batch UNION ALL SELECT * FROM batch WHERE " + slice.holds(Part.CHAIN));
        // A batch can commit after one with a higher id.
        long newAfter = Math.min(
                since.highest(Part.BATCHES),
                session.one("SELECT coalesce(min(id) - 1, ?) FROM pg_temp.new_batch", Cells::int8, Long.MAX_VALUE));
        String inRange = slice.holds(Part.BATCHES, "batch_id");
        table("posting", """
                SELECT * FROM posting WHERE batch_id > %1$d UNION ALL SELECT * FROM posting WHERE %2$s AND batch_id <= %1$d
                """.formatted(newAfter, inRange));
        return "(batch_id > %d OR %s)".formatted(newAfter, inRange);
    }

    private void rangesOfKeys() {
        table(
                "named",
                String.join(
                        " UNION ALL ",
                        newOrInTurn("SELECT id FROM procedure", Part.PROCEDURES, "id"),
                        newOrInTurn("SELECT procedure_id FROM flow_run", Part.PROCEDURES, "procedure_id"),
                        newOrInTurn("SELECT procedure_id FROM funds_step", Part.PROCEDURES, "procedure_id"),
                        "SELECT id FROM procedure WHERE " + OPEN));
        table("audit_entry", newOrInTurn("SELECT * FROM audit_entry", Part.ENTRIES, "batch_id"));
        table("review", rowsOf(Part.REVIEWS));
        table("operations_case", rowsOf(Part.CASES));
        table("payment_file", rowsOf(Part.PAYMENT_FILES));
        table("document", rowsOf(Part.NOTICES) + " UNION ALL " + rowsOf(Part.PAYOUTS));
        table("exposure", """
                %s UNION ALL SELECT * FROM (%s) own WHERE procedure_id <> 0""".formatted(
                rowsOf(Part.LINE_EXPOSURES), newOrInTurn("SELECT * FROM exposure", Part.PROCEDURES, "procedure_id")));
    }

    private void procedures() {
        List<Long> ids = new ArrayList<>();
        session.each("SELECT id, content, flows, entries FROM pg_temp.batch", cells -> {
            BatchRow.read(cells).spans().forEach(span -> ids.add(span.procedureId()));
            if (ids.size() >= IDS_AT_ONCE) {
                name(ids);
            }
        });
        name(ids);
        table("wanted", """
                SELECT id FROM pg_temp.named UNION SELECT procedure_id FROM pg_temp.posting
                UNION SELECT procedure_id FROM checkpoint_procedure WHERE checkpoint = '%s' ORDER BY 1""".formatted(since.id()));
        table("procedure", lookUp("procedure", "id", "TABLE pg_temp.wanted"));
        relatives("SELECT parent_of(biz_type, details)::bigint AS id FROM pg_temp.procedure WHERE " + HAS_PARENT);
        relatives("""
                SELECT child.id FROM pg_temp.procedure parent, LATERAL (
                    SELECT id FROM procedure WHERE %s AND parent_of(biz_type, details) = parent.id::text OFFSET 0) child
                WHERE parent.biz_type NOT IN ('cash_withdraw', 'cash_deposit')""".formatted(HAS_PARENT));
    }

    private void name(List<Long> ids) {
        session.execute(
                "INSERT INTO pg_temp.named SELECT unnest(?)",
                ids.stream().mapToLong(Long::longValue).toArray());
        ids.clear();
    }

    private void relatives(String ids) {
        session.execute("""
                WITH added AS (INSERT INTO pg_temp.wanted %s EXCEPT TABLE pg_temp.wanted RETURNING id)
                INSERT INTO pg_temp.procedure %s""".formatted(ids, lookUp("procedure", "id", "TABLE added")));
    }

    private void theirHistory(String postingsRead) {
        table("flow", lookUp("flow", "procedure_id", "TABLE pg_temp.wanted"));
        table("funds_step", "SELECT * FROM funds_step WHERE procedure_id IN (TABLE pg_temp.wanted)");
        table(
                "procedure_key",
                "SELECT * FROM procedure_key WHERE scope LIKE 'line:%' AND procedure_id IN (TABLE pg_temp.wanted)");
        // Postings have no index by Procedure. Its Flows name their batches, and its terms their accounts.
        session.execute("""
                WITH step AS (SELECT DISTINCT procedure_id, batch_id FROM pg_temp.flow WHERE NOT %s),
                place AS (
                    SELECT 0 AS account_id, batch_id FROM step
                    UNION SELECT account_id, batch_id FROM step JOIN pg_temp.procedure ON id = procedure_id
                    UNION SELECT account_id, batch_id FROM step JOIN procedure_party USING (procedure_id))
                INSERT INTO pg_temp.posting SELECT found.* FROM place, LATERAL (
                    SELECT * FROM posting WHERE account_id = place.account_id AND batch_id = place.batch_id OFFSET 0) found
                WHERE procedure_id IN (TABLE pg_temp.wanted)""".formatted(postingsRead));
        session.execute("ANALYZE pg_temp.posting");
        session.execute(
                "DELETE FROM pg_temp.new_batch WHERE id = ANY(?)",
                since.unsequenced().stream().mapToLong(Long::longValue).toArray());
        table("new_posting", "SELECT * FROM pg_temp.posting WHERE batch_id IN (SELECT id FROM pg_temp.new_batch)");
    }

    /** Each record comes with all its sealed history, and each line of history with its record. */
    private void records() {
        add("audit_entry", lookUp("audit_entry", "batch_id", "SELECT id FROM pg_temp.batch"));
        add("review", "SELECT * FROM review WHERE state IN ('PENDING', 'ASSIGNED', 'ESCALATED')");
        add("review", lookUp("review", "id", subjects("review", "subject_id")));
        add("operations_case", "SELECT * FROM operations_case WHERE open");
        add("operations_case", lookUp("operations_case", "id", subjects("case", "subject_id")));
        add("payment_file", lookUp("payment_file", "id", """
                %s UNION SELECT payment_file FROM checkpoint_procedure WHERE checkpoint = '%s'""".formatted(
                        subjects("payment_file", "subject_id"), since.id())));
        add("document", "SELECT * FROM document WHERE kind = 'deposit_notice' AND due_at IS NOT NULL");
        add("document", lookUp("document", "id", subjects("deposit_notice", "'deposit_notice:' || subject_id")));
        add(
                "document",
                lookUp("document", "id", subjects("settlement", "'payout:' || (data::json ->> 'procedure_id')")));
        add("audit_entry", """
                SELECT found.* FROM (
                    SELECT 'review' AS topic, id FROM pg_temp.review
                    UNION ALL SELECT 'payment_file', id FROM pg_temp.payment_file
                    UNION ALL SELECT kind, substr(id, length(kind) + 2) FROM pg_temp.document WHERE kind = 'deposit_notice') subject,
                    LATERAL (SELECT * FROM audit_entry WHERE topic = subject.topic AND subject_id = subject.id OFFSET 0) found""");
        // The terms that money moves by are all checked every night.
        add("document", "SELECT * FROM document WHERE kind IN ('split_rule', 'authorisation', 'schedule')");
        add("audit_entry", """
                SELECT * FROM audit_entry WHERE topic IN ('account', 'mandate', 'split_rule', 'authorisation', 'setting')
                UNION ALL SELECT * FROM audit_entry
                WHERE topic = 'settlement' AND action = 'scheduled' OR topic = 'channel' AND action IN ('paused', 'resumed')""");
    }

    private void exposures() {
        add("exposure", "SELECT * FROM exposure WHERE standing = 'open'");
        add("exposure", "SELECT * FROM exposure WHERE procedure_id <> 0 AND procedure_id IN (TABLE pg_temp.wanted)");
        add("exposure", lookUp("exposure", "id", """
                SELECT exposure FROM pg_temp.operations_case
                UNION SELECT coalesce(exposure, 'procedure:' || procedure_id) FROM operations_case
                WHERE id IN (SELECT parent_of(biz_type, details) FROM pg_temp.procedure WHERE biz_type = 'adjustment')"""));
    }

    private static String subjects(String topic, String key) {
        return "SELECT DISTINCT %s FROM pg_temp.audit_entry WHERE topic = '%s'".formatted(key, topic);
    }

    private String rowsOf(Part part) {
        return newOrInTurn("SELECT * FROM (SELECT * FROM %s) part".formatted(part.rows), part, part.key);
    }

    private String newOrInTurn(String select, Part part, String column) {
        return "%1$s WHERE %2$s > %3$d UNION ALL %1$s WHERE %4$s AND %2$s <= %3$d"
                .formatted(select, column, since.highest(part), slice.holds(part, column));
    }

    /** {@code OFFSET 0} keeps the planner from reading the whole table instead. */
    private static String lookUp(String table, String column, String keys) {
        return "SELECT found.* FROM (%s) keys (one), LATERAL (SELECT * FROM %s WHERE %s = keys.one OFFSET 0) found"
                .formatted(keys, table, column);
    }

    private void table(String name, String rows) {
        session.execute("CREATE TEMP TABLE %s ON COMMIT DROP AS %s".formatted(name, rows));
        session.execute("ANALYZE pg_temp." + name);
    }

    private void add(String table, String rows) {
        session.execute(
                "INSERT INTO pg_temp.%1$s SELECT * FROM (%2$s) more EXCEPT TABLE pg_temp.%1$s".formatted(table, rows));
        session.execute("ANALYZE pg_temp." + table);
    }
}
