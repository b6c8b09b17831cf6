package io.sluice.runtime.feed;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Times;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.BizType;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.State;
import io.sluice.storage.archive.ArchivedTime;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.BatchRow;
import io.sluice.storage.store.EntryRow;
import io.sluice.storage.store.PartyTable;
import io.sluice.storage.store.StoredJson;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Reads the feed, a stretch at a time. */
public final class FeedReader {
    private static final int BATCHES_AT_ONCE = 200;

    /** A stretch ends with the batch that takes it past this many events. */
    private static final int EVENTS_AT_ONCE = 2000;

    private static final String BATCHES = "SELECT position, id, content, flows, entries FROM batch";

    private static final Columns<BatchRow.Span> SPANS = new Columns<BatchRow.Span>()
            .int8("id", BatchRow.Span::procedureId)
            .int4("first", BatchRow.Span::first)
            .int4("last", BatchRow.Span::last);

    private static final String FLOWS = """
            SELECT span.id, flow.version, flow.from_state, flow.to_state, flow.reason_code, flow.attention,
                   flow.created_at, biz_type, user_id, account_id, amount, ccy, channel, business_key,
                   CASE WHEN biz_type = 'split' THEN details::json #>> '{order,batch_no}' END,
                   coalesce(others.account_ids, '{}'), coalesce(others.user_ids, '{}')
            FROM (%s) span JOIN procedure USING (id)
            JOIN flow ON flow.procedure_id = span.id AND flow.run BETWEEN span.first AND span.last,
            LATERAL (%s) others""".formatted(SPANS.select(), PartyTable.OF_PROCEDURE);

    /**
     * Some of the feed.
     *
     * @param end where the next stretch starts
     * @param more whether the feed is known to go on from there
     */
    public record Stretch(List<Event> events, Cursor end, boolean more) {}

    /** The cursor is from before a restore, after which its position names other events. */
    public static final class Restored extends RuntimeException {
        private static final long serialVersionUID = 1;

        Restored() {
            super("The database has been restored since this cursor was read", null, false, false);
        }
    }

    private record Placed(long position, BatchRow batch, List<BatchRow.Span> spans) {}

    private record FlowKey(long procedureId, int version) {}

    private final Statements database;

    public FeedReader(Statements database) {
        this.database = database;
    }

    public Mono<FeedHead> head() {
        return FeedHead.read(database);
    }

    /** Every event after a cursor. */
    public Mono<Stretch> after(Cursor cursor) {
        return read(cursor, span -> true, "true");
    }

    /** The same without Flows, which are by far the most. */
    public Mono<Stretch> entriesAfter(Cursor cursor) {
        return read(cursor, span -> false, "entries IS NOT NULL");
    }

    /** The same with only one Procedure's Flows, and only from the batches that can concern it. */
    public Mono<Stretch> after(Cursor cursor, ProcedureId id) {
        return read(
                cursor,
                span -> span.procedureId() == id.value(),
                "(entries IS NOT NULL OR id = ANY(ARRAY(SELECT batch_id FROM flow WHERE procedure_id = $3)))",
                id.value());
    }

    private Mono<Stretch> read(Cursor cursor, Predicate<BatchRow.Span> wanted, String condition, Object... more) {
        String sql = "%s WHERE position BETWEEN $1 AND $2 AND %s ORDER BY position LIMIT %d"
                .formatted(BATCHES, condition, BATCHES_AT_ONCE);
        return head().flatMap(head -> {
            if (cursor.epoch() != head.epoch()) {
                return Mono.error(new Restored());
            }
            if (cursor.position() > head.position()) {
                return Mono.just(new Stretch(List.of(), cursor, false));
            }
            Object[] values = Stream.concat(Stream.of(cursor.position(), head.position()), Stream.of(more))
                    .toArray();
            return database.query(sql, Cells.reading(FeedReader::placed), values)
                    .flatMap(found -> {
                        List<Placed> batches = limited(found, wanted);
                        boolean cut = batches.size() < found.size() || found.size() == BATCHES_AT_ONCE;
                        long last = cut ? batches.get(batches.size() - 1).position() : head.position();
                        return events(batches, cursor, wanted)
                                .map(events -> new Stretch(events, new Cursor(cursor.epoch(), last + 1, 0), cut));
                    });
        });
    }

    private static Placed placed(Cells cells) {
        long position = cells.int8();
        BatchRow batch = BatchRow.read(cells);
        return new Placed(position, batch, batch.spans());
    }

    private static List<Placed> limited(List<Placed> batches, Predicate<BatchRow.Span> wanted) {
        int events = 0;
        int taken = 0;
        while (taken < batches.size() && events < EVENTS_AT_ONCE) {
            Placed next = batches.get(taken++);
            events += next.batch().entryNames().size();
            events += next.spans().stream()
                    .filter(wanted)
                    .mapToInt(span -> span.last() - span.first() + 1)
                    .sum();
        }
        return batches.subList(0, taken);
    }

    /** Within a batch: each Procedure's Flows in version order, then the audit entries. */
    private Mono<List<Event>> events(List<Placed> batches, Cursor after, Predicate<BatchRow.Span> wanted) {
        return Mono.zip(
                flows(batches, wanted).delayUntil(flows -> noneArchived(batches, wanted, flows)),
                entries(batches),
                (flows, entries) -> {
                    List<Event> events = new ArrayList<>();
                    for (Placed placed : batches) {
                        int index = 0;
                        for (BatchRow.Span span : placed.spans()) {
                            for (int version = span.first(); version <= span.last(); version++) {
                                index++;
                                var data = flows.get(new FlowKey(span.procedureId(), version));
                                if (data != null) {
                                    events.add(new Event(
                                            new Cursor(after.epoch(), placed.position(), index),
                                            Event.PROCEDURE,
                                            data));
                                }
                            }
                        }
                        for (EntryRow entry :
                                entries.getOrDefault(placed.batch().id(), List.of())) {
                            var cursor = new Cursor(after.epoch(), placed.position(), index + entry.ordinal() + 1);
                            events.add(new Event(cursor, entry.topic(), data(entry)));
                        }
                    }
                    events.removeIf(event -> event.cursor().compareTo(after) <= 0);
                    return events;
                });
    }

    /** Fails rather than leave out the events of Procedures that are archived. */
    private Mono<?> noneArchived(List<Placed> batches, Predicate<BatchRow.Span> wanted, Map<FlowKey, ?> found) {
        return Flux.fromIterable(batches)
                .filter(placed -> placed.spans().stream()
                        .anyMatch(span ->
                                wanted.test(span) && !found.containsKey(new FlowKey(span.procedureId(), span.first()))))
                .next()
                .flatMap(lacking -> ArchivedTime.explainMissingEvents(
                        database,
                        lacking.position(),
                        batches.get(batches.size() - 1).position()));
    }

    private Mono<Map<FlowKey, Map<String, @Nullable Object>>> flows(
            List<Placed> batches, Predicate<BatchRow.Span> wanted) {
        List<BatchRow.Span> spans = batches.stream()
                .flatMap(placed -> placed.spans().stream())
                .filter(wanted)
                .toList();
        if (spans.isEmpty()) {
            return Mono.just(Map.of());
        }
        return database.query(
                        FLOWS,
                        Cells.reading(cells -> {
                            var key = new FlowKey(cells.int8(), cells.int4());
                            return Map.entry(key, data(key, cells));
                        }),
                        SPANS.bind(spans))
                .map(rows -> rows.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    private Mono<Map<Long, List<EntryRow>>> entries(List<Placed> batches) {
        List<Placed> withEntries = batches.stream()
                .filter(placed -> placed.batch().entries() != null)
                .toList();
        if (withEntries.isEmpty()) {
            return Mono.just(Map.of());
        }
        return database.query(
                        EntryRow.SELECT + " WHERE batch_id = ANY($1) ORDER BY batch_id, ordinal",
                        Cells.reading(EntryRow::read),
                        ColumnArray.int8(withEntries, placed -> placed.batch().id()))
                .map(rows -> rows.stream().collect(Collectors.groupingBy(EntryRow::batchId)));
    }

    private static Map<String, @Nullable Object> data(FlowKey key, Cells cells) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>(32);
        data.put("procedure_id", Long.toString(key.procedureId()));
        data.put("version", key.version());
        State from = cells.optional(State::of);
        State to = State.of(cells.text());
        data.put("from_status", from == null ? null : from.status());
        data.put("from_ext_status", from == null ? null : from.extStatus());
        data.put("status", to.status());
        data.put("ext_status", to.extStatus());
        data.put("reason_code", cells.optionalText());
        data.put("attention", cells.optionalText());
        data.put("created_at", Times.format(cells.time()));
        String bizType = cells.text();
        data.put("biz_type", bizType);
        data.put("user_id", cells.optionalText());
        long accountId = cells.int8();
        data.put("account_id", accountId == 0 ? null : Long.toString(accountId));
        var amount = new Money(cells.int8(), Currency.of(cells.text()));
        data.put("amount", amount.decimal());
        data.put("ccy", amount.ccy().code());
        data.put("channel", cells.optionalText());
        String keyName = Wire.parse(BizType.class, bizType).businessKeyName();
        String businessKey = cells.optionalText();
        if (keyName != null) {
            data.put(keyName, businessKey);
        }
        String batchNo = cells.optionalText();
        if (batchNo != null) {
            data.put("batch_no", batchNo);
        }
        List<String> otherAccounts = List.of(cells.value(String[].class));
        if (!otherAccounts.isEmpty()) {
            data.put(Event.OTHER_ACCOUNTS, otherAccounts);
            data.put(Event.OTHER_USERS, List.of(cells.value(String[].class)));
        }
        return data;
    }

    /** Remarks stay out of events: people write anything in them, and events travel to other systems. */
    private static Map<String, @Nullable Object> data(EntryRow entry) {
        Map<String, @Nullable Object> data = new LinkedHashMap<>();
        Map<?, ?> stored = StoredJson.read(entry.data(), Map.class);
        stored.forEach((name, value) -> data.put(name.toString(), value));
        data.put("subject_id", entry.subjectId());
        data.put("action", entry.action());
        data.put("operator", entry.operator());
        data.put("created_at", Times.format(entry.createdAt()));
        return data;
    }
}
