package io.sluice.backoffice.matching;

import io.sluice.rules.cases.CaseId;
import io.sluice.rules.exposure.LinePayer;
import io.sluice.rules.reconciliation.Digits;
import io.sluice.storage.sql.BulkSession;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.vault.NumberVault;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import reactor.core.publisher.Mono;

/** Finds who paid a statement's line, so that whoever approves its booking hears if they are on the blacklist. */
public record LinePayers(Database database, NumberVault vault) {
    private static final String LINE = """
            SELECT counterparty, sealed_reference, sealed_narrative, concat_ws(' / ', reference, narrative, counterparty)
            FROM statement_line WHERE procedure_id IS NULL AND id = %s""";
    private static final String OF_CASE = LINE.formatted(
            "(SELECT line_id FROM operations_case JOIN exposure ON exposure.id = operations_case.exposure WHERE operations_case.id = $1)");

    /** Unknown unless the case is about a line that has no Procedure. */
    public Mono<LinePayer> of(CaseId id) {
        return database.readers()
                .first(OF_CASE, Cells.reading(cells -> read(cells, vault)), id.toString())
                .defaultIfEmpty(LinePayer.UNKNOWN);
    }

    static LinePayer of(BulkSession session, NumberVault vault, long line) {
        return session.one(LINE.formatted("?"), cells -> read(cells, vault), line);
    }

    private static LinePayer read(Cells cells, NumberVault vault) {
        String name = cells.optionalText();
        List<String> digests = Stream.of(cells.optional(vault::decrypt), cells.optional(vault::decrypt), cells.text())
                .filter(Objects::nonNull)
                // Digits with spaces between them may be one number, or several.
                .flatMap(text -> Stream.of(text, text.replace("\n", "/"), text.replaceAll("\\s", "/")))
                .flatMap(Digits::accountLike)
                .map(number -> vault.seal(number).digest())
                .distinct()
                .toList();
        return new LinePayer(name, digests);
    }
}
