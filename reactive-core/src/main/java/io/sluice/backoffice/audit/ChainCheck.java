package io.sluice.backoffice.audit;

import io.sluice.runtime.feed.FeedHead;
import io.sluice.storage.sql.BulkSession;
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
                SELECT batch_id, bit_xor(seal) AS content, count(*) AS size
                FROM (SELECT batch_id, seal FROM flow UNION ALL SELECT batch_id, seal FROM audit_entry) sealed
                GROUP BY batch_id)
            SELECT coalesce(id, batch_id), batch.content, coalesce(flows, ''), entries, coalesce(mac, ''), position,
                   encode(chain, 'hex'), stored.content, stored.size
            FROM (SELECT * FROM batch WHERE mac IS NOT NULL) batch FULL JOIN stored ON batch_id = id
            ORDER BY position""";

    private final BulkSession snapshot;
    private final KnownSeals seals;
    private final Findings findings;
    private long position;
    private String chain = "";

    ChainCheck(BulkSession snapshot, KnownSeals seals, Findings findings) {
        this.snapshot = snapshot;
        this.seals = seals;
        this.findings = findings;
    }

    FeedHead run(@Nullable FeedHead exported, Verifier.Meter meter) {
        FeedHead head = snapshot.one(FeedHead.SELECT, FeedHead::read);
        meter.at("Audit chain", 0, head.position());
        snapshot.each(BATCHES, cells -> {
            checkBatch(cells);
            if (exported != null && position == exported.position() && !chain.equals(exported.chain())) {
                findings.add("The chain at position %d is not the one that was exported".formatted(position));
            }
            meter.at("Audit chain", position, head.position());
        });
        if (position != head.position() || !chain.equals(head.chain())) {
            findings.add("The chain ends at position %d, which is not its recorded head at %d"
                    .formatted(position, head.position()));
        }
        if (exported != null && position < exported.position()) {
            findings.add("The chain ends at position %d, and reached %d when it was exported: its tail was cut off"
                    .formatted(position, exported.position()));
        }
        snapshot.each("SELECT " + EntryRow.COLUMNS.names() + ", seal FROM audit_entry", cells -> {
            EntryRow entry = EntryRow.read(cells);
            long seal = cells.int8();
            if (!seals.anyFits(key -> key.entry(entry) == seal)) {
                findings.add(
                        "The audit entry \"%s\" was changed or added: its seal does not match".formatted(entry.name()));
            }
        });

        return head;
    }

    private void checkBatch(Cells cells) {
        BatchRow batch = BatchRow.read(cells);
        byte[] mac = cells.bytes();
        long at = cells.int8();
        String link = Objects.toString(cells.optionalText(), "");
        long content = cells.int8();
        long size = cells.int8();
        if (mac.length == 0) {
            findings.add("Batch %d is missing, though %d Flows and audit entries name it".formatted(batch.id(), size));
            return;
        }
        if (at != 0) {
            checkLink(batch, mac, at, link);
        }
        if (!seals.anyFits(key -> MessageDigest.isEqual(mac, key.batch(batch)))) {
            findings.add("Batch %d was changed or added: its keyed hash does not match".formatted(batch.id()));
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
        Set<Integer> stored = new HashSet<>();
        snapshot.each(
                "SELECT ordinal FROM audit_entry WHERE batch_id = ?", cells -> stored.add(cells.int4()), batch.id());
        List<String> names = batch.entryNames();
        IntStream.range(0, names.size())
                .filter(ordinal -> !stored.contains(ordinal))
                .forEach(ordinal -> findings.add("The audit entry \"%s\" was removed".formatted(names.get(ordinal))));
    }
}
