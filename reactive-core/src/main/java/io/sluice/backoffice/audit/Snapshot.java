package io.sluice.backoffice.audit;

import io.sluice.keys.Secret;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.util.List;
import java.util.UUID;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What one check reads. In a check's SQL, {@code scoped.procedure} is the Procedures that are to be checked, and so for
 * each table that {@link NightlyScope} lists. That is the whole table, or the night's part of it. A plain {@code procedure}
 * is always the whole table: use it only to look rows up by an index.
 *
 * @param edge what has been archived
 * @param last the last nightly checkpoint
 * @param slice null if everything is checked
 */
record Snapshot(
        BulkSession session,
        @Nullable Checkpoint edge,
        CheckpointTable.@Nullable Stored last,
        @Nullable Slice slice) {

    /** Everything, in a transaction that has begun. */
    static Snapshot whole(BulkSession session, Secret auditKey, Findings findings) {
        Consumer<UUID> forged =
                id -> findings.add("Checkpoint %s was changed or added: its seal does not match".formatted(id));
        CheckpointTable.Stored edge = CheckpointTable.read(session, auditKey, CheckpointTable.EDGE, forged);
        return new Snapshot(
                session,
                edge == null ? null : edge.checkpoint(),
                CheckpointTable.read(session, auditKey, CheckpointTable.NIGHTLY, forged),
                null);
    }

    @Nullable
    Checkpoint lastCheckpoint() {
        return last == null ? null : last.checkpoint();
    }

    /** The condition for the rows of the checkpoint that sums start from. */
    String inBase() {
        return of(slice == null ? edge : lastCheckpoint());
    }

    String inLastCheckpoint() {
        return of(lastCheckpoint());
    }

    /** The postings that those sums lack, for a FROM clause. */
    String laterPostings() {
        return slice != null
                ? "pg_temp.new_posting posting"
                : "(SELECT * FROM posting WHERE NOT %s) posting".formatted(archived(Part.BATCHES, "batch_id"));
    }

    /** Whether a batch or a Procedure is so old that its rows may have been archived. */
    boolean archived(Part part, long key) {
        return edge != null && key <= edge.highest(part);
    }

    /** The same, as an SQL condition. */
    String archived(Part part, String column) {
        return edge == null ? "false" : "(%s <= %d)".formatted(column, edge.highest(part));
    }

    void each(String sql, Consumer<Cells> action, Object... values) {
        session.each(scoped(sql), action, values);
    }

    <T> BulkSession.Rows<T> rows(String sql, Function<Cells, T> reader) {
        return session.rows(scoped(sql), reader);
    }

    <T> List<T> list(String sql, Function<Cells, T> reader, Object... values) {
        return session.list(scoped(sql), reader, values);
    }

    <T> T one(String sql, Function<Cells, T> reader, Object... values) {
        return session.one(scoped(sql), reader, values);
    }

    void execute(String sql, Object... values) {
        session.execute(scoped(sql), values);
    }

    private String scoped(String sql) {
        return sql.replace("scoped.", slice == null ? "" : "pg_temp.");
    }

    private static String of(@Nullable Checkpoint checkpoint) {
        return checkpoint == null ? "false" : "checkpoint = '" + checkpoint.id() + "'";
    }
}
