package io.sluice.storage.store;

import io.sluice.rules.exposure.Exposure;
import io.sluice.rules.kernel.Wire;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Statements;
import java.util.Collection;
import java.util.List;
import reactor.core.publisher.Mono;

/** The table {@code exposure}. Its columns repeat, for searches, what its body says. */
public final class ExposureTable {
    static final RevisedTable<Exposure> TABLE = new RevisedTable<>(
            "exposure",
            Exposure::revision,
            new Columns<Exposure>().text("id", exposure -> exposure.id().toString()),
            new Columns<Exposure>()
                    .int8("procedure_id", exposure -> exposure.id().procedure())
                    .int8("line_id", exposure -> exposure.id().line())
                    .text("channel", Exposure::channel)
                    .text("case_id", exposure -> exposure.caseId().toString()),
            new Columns<Exposure>()
                    .text("standing", exposure -> Wire.name(exposure.standing()))
                    .int8(
                            "bank",
                            exposure -> exposure.assessment().figures().get(0).bank())
                    .int8(
                            "booked",
                            exposure -> exposure.assessment().figures().get(0).booked())
                    .bool(
                            "disputes_sales",
                            exposure -> !exposure.assessment().disputedSales().isEmpty())
                    .text("body", StoredJson::write));

    private ExposureTable() {}

    public static Mono<List<Exposure>> find(Statements database, Collection<Exposure.Id> ids) {
        return database.query(
                "SELECT body FROM exposure WHERE id = ANY($1)",
                Cells.reading(ExposureTable::read),
                ColumnArray.text(ids, Exposure.Id::toString));
    }

    public static Exposure read(Cells cells) {
        return StoredJson.read(cells.text(), Exposure.class);
    }
}
