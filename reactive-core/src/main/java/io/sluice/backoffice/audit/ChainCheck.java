package io.sluice.backoffice.audit;

import io.sluice.runtime.feed.FeedHead;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.store.BatchRow;
import io.sluice.storage.store.EntryRow;
import java.security.MessageDigest;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Every batch is in the chain as it was written, and still has all the Flows and audit entries that it lists. */
final class ChainCheck {
    private static final String BATCHES = """
            WITH stored AS (
                SELECT batch_id, bit_xor(seal) AS content, count(*) AS size, count(*) FILTER (WHERE entry) AS entry_count
                FROM (SELECT batch_id, seal, false AS entry FROM scoped.flow
                      UNION ALL SELECT batch_id, seal, true FROM scoped.audit_entry) sealed
                GROUP BY batch_id)
            SELECT coalesce(id, batch_id), batch.content, coalesce(flows, ''), entries, coalesce(mac, ''), position,
                   encode(chain, 'hex'), stored.content, stored.size, stored.entry_count
            FROM (SELECT * FROM scoped.batch WHERE mac IS NOT NULL) batch FULL JOIN stored ON batch_id = id
            WHERE id IS NOT NULL OR (SELECT mac FROM batch other WHERE other.id = batch_id) IS NULL
            ORDER BY position""";

    private final Snapshot snapshot;
    private final KnownSeals seals;
    private final Findings findings;
    private long position;
    private String chain = "";
    private boolean pastSlice;

    ChainCheck(Snapshot snapshot, KnownSeals seals, Findings findings) {
        this.snapshot = snapshot;
        this.seals = seals;
        this.findings = findings;
    }

    FeedHead run(@Nullable FeedHead exported, Verifier.Meter meter) {
        FeedHead head = snapshot.one(FeedHead.SELECT, FeedHead::read);
        meter.at("Audit chain", 0, head.position());
        Slice slice = snapshot.slice();
        if (slice != null) {
            position = slice.after().getOrDefault(Part.CHAIN, 0L);
            chain = linkAt(position);
        }
        snapshot.each(BATCHES, cells -> {
            checkBatch(cells);
            if (exported != null && position == exported.position() && !chain.equals(exported.chain())) {
                findings.add("The chain at position %d is not the one that was exported".formatted(position));
            }
            meter.at("Audit chain", position, head.position());
        });
        leaveSlice(Long.MAX_VALUE);
        mustHold(snapshot.edge(), "the archive's edge");
        mustHold(snapshot.lastCheckpoint(), "the last checkpoint");
        if (position != head.position() || !chain.equals(head.chain())) {
            findings.add("The chain ends at position %d, which is not its recorded head at %d"
                    .formatted(position, head.position()));
        }
        if (exported != null && position < exported.position()) {
            findings.add("The chain ends at position %d, and reached %d when it was exported: its tail was cut off"
                    .formatted(position, exported.position()));
        }
        snapshot.each("SELECT " + EntryRow.COLUMNS.names() + ", seal FROM scoped.audit_entry", cells -> {
            EntryRow entry = EntryRow.read(cells);
            long seal = cells.int8();
            if (!seals.anyFits(key -> key.entry(entry) == seal)) {
                findings.add(
                        "The audit entry \"%s\" was changed or added: its seal does not match".formatted(entry.name()));
            }
        });

        return head;
    }

    /** A night's batches are the slice and then the new ones, which carry on from the checkpoint's sealed head. */
    private void leaveSlice(long at) {
        Slice slice = snapshot.slice();
        Checkpoint since = snapshot.lastCheckpoint();
        if (slice == null || since == null || pastSlice || at <= slice.through(Part.CHAIN)) {
            return;
        }
        if (position != slice.through(Part.CHAIN)) {
            findings.add(
                    "Positions %d to %d are missing from the chain".formatted(position + 1, slice.through(Part.CHAIN)));
        }
        pastSlice = true;
        position = since.head().position();
        chain = since.head().chain();
    }

    private void mustHold(@Nullable Checkpoint checkpoint, String name) {
        if (checkpoint != null
                && !linkAt(checkpoint.head().position())
                        .equals(checkpoint.head().chain())) {
            findings.add("The chain does not have at position %d what %s sealed there"
                    .formatted(checkpoint.head().position(), name));
        }
    }

    private String linkAt(long at) {
        return snapshot.one(
                "SELECT coalesce((SELECT encode(chain, 'hex') FROM batch WHERE position = ?), '')", Cells::text, at);
    }

    private void checkBatch(Cells cells) {
        BatchRow batch = BatchRow.read(cells);
        byte[] mac = cells.bytes();
        long at = cells.int8();
        String link = Objects.toString(cells.optionalText(), "");
        long content = cells.int8();
        long size = cells.int8();
        long entries = cells.int8();
        if (mac.length == 0) {
            findings.add("Batch %d is missing, though %d Flows and audit entries name it".formatted(batch.id(), size));
            return;
        }
        if (at != 0) {
            leaveSlice(at);
            checkLink(batch, mac, at, link);
        }
        if (!seals.anyFits(key -> MessageDigest.isEqual(mac, key.batch(batch)))) {
            findings.add("Batch %d was changed or added: its keyed hash does not match".formatted(batch.id()));
            return;
        }
        if (snapshot.archived(Part.BATCHES, batch.id())) {
            // Its Flows may have left for the archive. Its audit entries stay, and each has a seal of its own.
            if (entries != batch.entryNames().size()) {
                nameMissingEntries(batch);
            }
            return;
        }
        long listed = batch.entryNames().size()
                + batch.spans().stream()
                        .mapToLong(span -> span.last() - span.first() + 1L)
                        .sum();
        if (content != batch.content() || size != listed) {
            findings.add("Batch %d lists %d Flows and audit entries, which are not the %d that are stored"
                    .formatted(batch.id(), listed, size));
            if (!findings.full()) {
                nameWhatIsMissing(batch);
            }
        }
    }

    /** After a fault it carries on from the stored link, so that one fault makes one finding. */
    private void checkLink(BatchRow batch, byte[] mac, long at, String link) {
        HexFormat hex = HexFormat.of();
        if (at != position + 1) {
            findings.add("Positions %d to %d are missing from the chain".formatted(position + 1, at - 1));
        } else if (!seals.anyFits(key -> link.equals(hex.formatHex(key.link(hex.parseHex(chain), at, mac))))) {
            findings.add("The chain is broken at position %d, batch %d".formatted(at, batch.id()));
        }
        position = at;
        chain = link;
    }

    private void nameWhatIsMissing(BatchRow batch) {
        for (BatchRow.Span span : batch.spans()) {
            snapshot.each(
                    """
                    SELECT string_agg(wanted::text, ', ') FROM generate_series(?, ?) wanted
                    WHERE NOT EXISTS (SELECT FROM flow WHERE procedure_id = ? AND version = wanted) HAVING count(*) > 0""",
                    cells -> findings.add("Procedure %d: the chain has Flows that were removed: %s"
                            .formatted(span.procedureId(), cells.text())),
                    span.first(),
                    span.last(),
                    span.procedureId());
        }
        nameMissingEntries(batch);
    }

    private void nameMissingEntries(BatchRow batch) {
        Set<Integer> stored = new HashSet<>();
        snapshot.each(
                "SELECT ordinal FROM audit_entry WHERE batch_id = ?", cells -> stored.add(cells.int4()), batch.id());
        List<String> names = batch.entryNames();
        IntStream.range(0, names.size())
                .filter(ordinal -> !stored.contains(ordinal))
                .forEach(ordinal -> findings.add("The audit entry \"%s\" was removed".formatted(names.get(ordinal))));
    }
}
