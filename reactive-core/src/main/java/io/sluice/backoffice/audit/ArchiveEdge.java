package io.sluice.backoffice.audit;

import io.sluice.keys.Secret;
import io.sluice.runtime.feed.FeedHead;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The sealed sums of every posting up to one batch, whether or not its row is still in the database. {@code verify} starts
 * from them, and does not miss the Flows and postings of those batches.
 *
 * @param position exactly the batches up to {@code batchId} have a position up to this
 * @param chain the chain's value there, in hex
 */
public record ArchiveEdge(long batchId, long position, String chain) {
    /** Within a transaction. Throws if what is stored is not what was sealed. */
    public static Optional<ArchiveEdge> read(BulkSession session, Secret auditKey) {
        return Optional.ofNullable(stored(session, auditKey))
                .map(edge -> new ArchiveEdge(
                        edge.highest(Part.BATCHES),
                        edge.head().position(),
                        edge.head().chain()));
    }

    /** Call it in the snapshot in which {@link Verifier} has found nothing, and before any row up to that batch is removed. */
    public static void advance(
            BulkSession session, Secret auditKey, long batchId, long position, String chain, Instant now) {
        Checkpoint before = stored(session, auditKey);
        if (before != null && batchId < before.highest(Part.BATCHES)) {
            throw new IllegalArgumentException("The archive's edge is past batch " + batchId + " already.");
        }
        var snapshot = new Snapshot(session, before, null, null);
        String postings =
                "(SELECT * FROM %s WHERE batch_id <= %d) posting".formatted(snapshot.laterPostings(), batchId);
        long procedureId = Math.max(
                before == null ? 0 : before.highest(Part.PROCEDURES),
                session.one("SELECT max(procedure_id) FROM " + postings, Cells::int8));
        int epoch = session.one(FeedHead.SELECT, FeedHead::read).epoch();
        var edge = new Checkpoint(
                UUID.randomUUID(),
                now,
                new FeedHead(epoch, position, chain),
                List.of(),
                Map.of(Part.BATCHES, batchId, Part.PROCEDURES, procedureId),
                null);
        new Sums(snapshot.inBase(), postings).addTo(snapshot, edge.id());
        CheckpointTable.seal(session, auditKey, CheckpointTable.EDGE, edge);
    }

    private static @Nullable Checkpoint stored(BulkSession session, Secret auditKey) {
        CheckpointTable.Stored edge = CheckpointTable.read(session, auditKey, CheckpointTable.EDGE, id -> {
            throw new IllegalStateException("The archive's edge was changed or added: its seal does not match.");
        });
        return edge == null ? null : edge.checkpoint();
    }
}
