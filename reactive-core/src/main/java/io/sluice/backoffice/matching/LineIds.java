package io.sluice.backoffice.matching;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.exposure.ReserveLineIds;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.BulkWork;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.vault.NumberVault;
import java.util.List;
import java.util.Map;
import reactor.core.publisher.Mono;

/** Finds the ids under which someone might report the money of a statement's line, so that a correction can reserve them. */
public record LineIds(Database database, NumberVault vault) {
    private static final String CREDIT = """
            SELECT line.id FROM operations_case JOIN exposure ON exposure.id = operations_case.exposure
                JOIN statement_line line ON line.id = line_id AND line.procedure_id IS NULL
            WHERE operations_case.id = ? AND amount > 0""";

    private static final String CORRECTED_AND_DUE = """
            SELECT line.id, amount, ccy FROM exposure_due due JOIN exposure USING (procedure_id, line_id)
                JOIN statement_line line ON line.id = line_id AND line.procedure_id IS NULL
            WHERE due.channel = ? AND amount > 0 AND body::jsonb #> '{inputs,corrections}' <> '[]'""";

    /** The upgrade leaves each line that 0.1.0 adjusted due. Its ids may be encrypted, so no migration can reserve them. */
    static void reserveDue(BulkSession session, Engine engine, NumberVault vault, String channel) {
        session.list(
                        CORRECTED_AND_DUE,
                        cells -> Map.entry(cells.int8(), new Money(cells.int8(), Currency.of(cells.text()))),
                        channel)
                .forEach(line -> engine.submit(new ReserveLineIds(
                                line.getKey(),
                                channel,
                                line.getValue(),
                                new LineText(session, vault).ids(line.getKey())))
                        .block());
    }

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
