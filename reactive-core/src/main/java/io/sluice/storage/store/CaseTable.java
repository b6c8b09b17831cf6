package io.sluice.storage.store;

import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.Priority;
import io.sluice.rules.kernel.ProcedureRef;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.PlainSearch;
import io.sluice.storage.sql.Statements;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Sort;
import org.springframework.data.relational.core.mapping.Table;
import reactor.core.publisher.Mono;

/** The table {@code operations_case}. */
public final class CaseTable {
    static final RevisedTable<Case> TABLE = new RevisedTable<>(
            "operations_case",
            Case::revision,
            new Columns<Case>().text("id", found -> found.id().toString()),
            new Columns<Case>().optionalId("procedure_id", found -> {
                ProcedureRef id = found.finding().procedureId();
                return id == null ? 0 : id.value();
            }),
            new Columns<Case>()
                    .bool("open", Case::isOpen)
                    .text("kind", found -> Wire.name(found.finding().kind()))
                    .text("priority", found -> found.finding().priority().name())
                    .text("exposure", Case::exposure)
                    .bool(
                            "accepted",
                            found -> found.figures() != null && found.figures().accepted())
                    .text("body", StoredJson::write));

    private static final String SELECT = "SELECT body FROM operations_case";

    /** What is null does not narrow a search. */
    public record Filter(
            @Nullable Boolean open,
            @Nullable CaseKind kind,
            @Nullable Priority priority,
            @Nullable ProcedureId procedureId,
            @Nullable Boolean accepted) {
        public Filter(
                @Nullable Boolean open,
                @Nullable CaseKind kind,
                @Nullable Priority priority,
                @Nullable ProcedureId procedureId) {
            this(open, kind, priority, procedureId, null);
        }
    }

    @Table("operations_case")
    record Row(long number, String body) {}

    private CaseTable() {}

    public static Mono<List<Case>> find(Statements database, Collection<CaseId> ids) {
        return database.query(
                SELECT + " WHERE id = ANY($1)",
                Cells.reading(CaseTable::read),
                ColumnArray.text(ids, CaseId::toString));
    }

    /** Newest first. */
    public static Mono<Page<Case>> search(Statements database, Filter filter, Page.Request page) {
        return new PlainSearch<>(Row.class)
                .where("open", filter.open())
                .where("accepted", filter.accepted())
                .where("kind", Wire.nameOrNull(filter.kind()))
                .where(
                        "priority",
                        filter.priority() == null ? null : filter.priority().name())
                .where(
                        "procedure_id",
                        filter.procedureId() == null
                                ? null
                                : filter.procedureId().value())
                .page(database, Sort.Order.desc("number"), Row::number, page)
                .map(rows -> rows.map(row -> StoredJson.read(row.body(), Case.class)));
    }

    private static Case read(Cells cells) {
        return StoredJson.read(cells.text(), Case.class);
    }
}
