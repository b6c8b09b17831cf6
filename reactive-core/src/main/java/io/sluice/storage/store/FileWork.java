package io.sluice.storage.store;

import io.sluice.rules.cases.CaseId;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Statements;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import reactor.core.publisher.Mono;

/**
 * What a round of a file channel has to do, in one statement, which is all that a round with nothing to do needs.
 *
 * @param toSend whether a file or a withdrawal waits
 * @param caseOpen whether the channel's case about failing rounds is open
 * @param taken which of the given entries of the bank's folder have been taken
 */
public record FileWork(boolean toSend, boolean caseOpen, Set<String> taken) {
    private static final String READ =
            """
            SELECT EXISTS (SELECT FROM document WHERE %s) OR EXISTS (SELECT FROM procedure WHERE %s),
                   EXISTS (SELECT FROM operations_case WHERE id = $3 AND open), ARRAY(%s)""".formatted(PaymentFileTable.UNSENT, PaymentFileTable.WAITING, FetchedFileTable.KNOWN);

    public static Mono<FileWork> read(Statements database, String channel, Collection<String> listed, CaseId trouble) {
        return database.first(
                READ,
                Cells.reading(cells ->
                        new FileWork(cells.bool(), cells.bool(), Set.copyOf(List.of(cells.value(String[].class))))),
                channel,
                ColumnArray.text(listed, one -> one),
                trouble.toString());
    }
}
