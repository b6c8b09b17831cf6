package io.sluice.http;

import com.fasterxml.jackson.annotation.JsonRawValue;
import io.sluice.rules.kernel.AuditEntry;
import io.sluice.rules.kernel.Times;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Page;
import io.sluice.storage.store.EntryRow;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * One line of a record's history.
 *
 * @param data the record as of this line
 */
@Schema(name = "HistoryEntry")
public record HistoryView(
        String action,
        String operator,
        @Nullable DisplayName operatorName,
        @Nullable String remark,
        String createdAt,
        @JsonRawValue @Schema(implementation = Object.class) String data) {

    /** Oldest first. */
    public static Mono<Page<HistoryView>> of(
            Database database, Object subject, Page.Request page, AuditEntry.Topic... topics) {
        return EntryRow.of(database.readers(), List.of(topics), subject.toString(), page)
                .map(rows -> rows.map(row -> new HistoryView(
                        row.action(),
                        row.operator(),
                        new DisplayName(row.operator(), row.createdAt()),
                        row.remark(),
                        Times.format(row.createdAt()),
                        row.data())));
    }
}
