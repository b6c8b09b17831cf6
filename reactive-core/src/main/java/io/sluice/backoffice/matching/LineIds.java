package io.sluice.backoffice.matching;

import io.sluice.rules.cases.CaseId;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.BulkWork;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.vault.NumberVault;
import java.util.List;
import reactor.core.publisher.Mono;

/** Finds the ids under which someone might report the money of a statement's line, so that a correction can reserve them. */
public record LineIds(Database database, NumberVault vault) {
    private static final String CREDIT = """
            SELECT line.id FROM operations_case JOIN exposure ON exposure.id = operations_case.exposure
                JOIN statement_line line ON line.id = line_id AND line.procedure_id IS NULL
            WHERE operations_case.id = ? AND amount > 0""";

    /** Empty unless the case is about a credit that has no Procedure. */
    public Mono<List<String>> of(CaseId id) {
        return BulkWork.run(() -> {
            try (var session = new BulkSession(database.address())) {
                session.begin();
                return session.list(CREDIT, Cells::int8, id.toString()).stream()
                        .flatMap(line -> new LineText(session, vault).ids(line).stream())
                        .toList();
            }
        });
    }
}
