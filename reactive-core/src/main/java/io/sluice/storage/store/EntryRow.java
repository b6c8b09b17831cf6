package io.sluice.storage.store;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Wire;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** A row of {@code audit_entry} as it is stored and sealed, less its seal. */
public record EntryRow(
        long batchId,
        int ordinal,
        Instant createdAt,
        String topic,
        String subjectId,
        String action,
        String operator,
        @Nullable String remark,
        String data) {

    public static final Columns<EntryRow> COLUMNS = new Columns<EntryRow>()
            .int8("batch_id", EntryRow::batchId)
            .int4("ordinal", EntryRow::ordinal)
            .time("created_at", EntryRow::createdAt)
            .text("topic", EntryRow::topic)
            .text("subject_id", EntryRow::subjectId)
            .text("action", EntryRow::action)
            .text("operator", EntryRow::operator)
            .text("remark", EntryRow::remark)
            .text("data", EntryRow::data);

    public static final String SELECT = "SELECT " + COLUMNS.names() + " FROM audit_entry";

    public static EntryRow of(AuditEntry entry, long batchId, int ordinal) {
        return new EntryRow(
                batchId,
                ordinal,
                entry.createdAt(),
                Wire.name(entry.topic()),
                entry.subjectId(),
                entry.action(),
                entry.operator(),
                entry.remark(),
                StoredJson.write(entry.data()));
    }

    public static EntryRow read(Cells cells) {
        return new EntryRow(
                cells.int8(),
                cells.int4(),
                cells.time(),
                cells.text(),
                cells.text(),
                cells.text(),
                cells.text(),
                cells.optionalText(),
                cells.text());
    }

    /** How its batch lists it. */
    public String name() {
        return topic + " " + subjectId + " " + action;
    }

    /** One record's history, oldest first. */
    public static Mono<Page<EntryRow>> of(
            Statements database, List<AuditEntry.Topic> topics, String subjectId, Page.Request page) {
        Search search = new Search()
                .where("topic = ANY(?)", ColumnArray.text(topics, Wire::name))
                .where("subject_id = ?", subjectId);
        if (page.cursor() != null) {
            search.where("(batch_id, ordinal) > (?, ?)", page.after(0, 2), requireNonNull(page.after(1, 2)));
        }
        return search.page(database, SELECT, "batch_id, ordinal", page.limit(), cells -> {
            EntryRow row = read(cells);
            return new Page.Entry<>(row, row.batchId() + "-" + row.ordinal());
        });
    }
}
