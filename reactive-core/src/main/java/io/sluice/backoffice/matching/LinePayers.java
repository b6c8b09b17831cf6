package io.sluice.backoffice.matching;

import io.sluice.rules.cases.CaseId;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.ledger.Name;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.vault.NumberVault;
import java.util.List;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Finds who paid a statement's line, for the blacklist and for whoever approves its booking. */
public record LinePayers(Database database, NumberVault vault) {
    private static final String OF_CASE =
            "SELECT line_id FROM operations_case JOIN exposure ON exposure.id = operations_case.exposure WHERE operations_case.id = $1";

    /** Unknown unless the case is about a line that has no Procedure. */
    public Mono<LinePayer> of(CaseId id) {
        return database.readers()
                .first(OF_CASE, Cells.reading(Cells::int8), id.toString())
                .publishOn(Schedulers.boundedElastic())
                .map(this::ofLine)
                .defaultIfEmpty(LinePayer.UNKNOWN);
    }

    /** It blocks. */
    LinePayer ofLine(long line) {
        return new StrayCredits(new Rows(database.readers()), vault, Name.FIELDS_ON_THE_WAY)
                .read(List.of(line)).stream()
                        .map(stray -> stray.credit().payer())
                        .findFirst()
                        .orElse(LinePayer.UNKNOWN);
    }
}
