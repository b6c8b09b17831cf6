package io.sluice.storage.store;

import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.Flow;
import io.sluice.storage.sql.Columns;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongFunction;

/** What one batch adds to history: its Flows, postings and audit entries, sealed, and the row that lists them. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public record History(
        List<FlowRun> flows, List<PostingRow> postings, List<Sealed<EntryRow>> entries, BatchRow batch, byte[] mac) {

    /** A row with its seal. */
    public record Sealed<T>(T row, long seal) {}

    private static final Columns<PostingRow> POSTING = PostingRow.COLUMNS.asRowsOf("new_posting");
    private static final Columns<Sealed<EntryRow>> ENTRY =
            new Columns<Sealed<EntryRow>>().and(EntryRow.COLUMNS, Sealed::row).int8("seal", Sealed::seal);
    private static final Columns<History> BATCH = new Columns<History>()
            .int8("id", history -> history.batch().id())
            .int8("content", history -> history.batch().content())
            .bytes("flows", history -> history.batch().flows())
            .text("entries", history -> history.batch().entries())
            .bytes("mac", History::mac)
            .asRowsOf("new_batch");
    private static final String INSERT_FLOWS = FlowRun.COLUMNS.insertInto("flow_run");
    private static final String INSERT_POSTINGS = POSTING.insertInto("posting");
    private static final String INSERT_ENTRIES = ENTRY.insertInto("audit_entry");
    private static final String INSERT_BATCH = BATCH.insertInto("batch");

    /** A Flow's postings come just before it among the effects. */
    public static History seal(List<Effect> effects, long batchId, LongFunction<VoucherRow> vouchers, Seals seals) {
        List<Sealed<FlowRow>> flows = new ArrayList<>();
        List<PostingRow> postings = new ArrayList<>();
        List<Sealed<EntryRow>> entries = new ArrayList<>();
        Map<Long, BatchRow.Span> spans = new LinkedHashMap<>();
        int sealedPostings = 0;
        long content = 0;
        for (Effect effect : effects) {
            if (effect instanceof Posting posting) {
                postings.add(PostingRow.of(posting, batchId, postings.size()));
            } else if (effect instanceof Flow flow) {
                long id = flow.procedureId();
                FlowRow row = FlowRow.of(flow, batchId);
                List<PostingRow> own = postings.subList(sealedPostings, postings.size());
                long seal = seals.flow(row, own, flow.version() == 1 ? vouchers.apply(id) : null);
                sealedPostings = postings.size();
                flows.add(new Sealed<>(row, seal));
                content ^= seal;
                spans.merge(
                        id,
                        new BatchRow.Span(id, flow.version(), flow.version()),
                        (earlier, later) -> new BatchRow.Span(id, earlier.first(), later.last()));
            } else if (effect instanceof AuditEntry entry) {
                EntryRow row = EntryRow.of(entry, batchId, entries.size());
                long seal = seals.entry(row);
                entries.add(new Sealed<>(row, seal));
                content ^= seal;
            }
        }
        List<String> entryNames =
                entries.stream().map(entry -> entry.row().name()).toList();
        BatchRow batch = BatchRow.of(batchId, content, spans.values(), entryNames);
        return new History(FlowRun.of(flows), postings, entries, batch, seals.batch(batch));
    }

    void addTo(List<Write> writes) {
        Write.add(writes, INSERT_FLOWS, FlowRun.COLUMNS, flows);
        Write.add(writes, INSERT_POSTINGS, POSTING, postings);
        Write.add(writes, INSERT_ENTRIES, ENTRY, entries);
        Write.add(writes, INSERT_BATCH, BATCH, List.of(this));
    }
}
