package io.sluice.storage.store;

import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Statements;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import reactor.core.publisher.Mono;

/** People quote a review, a case or a payment file by the first eight digits of its UUID. */
public final class ShortIds {
    /** A full stop is the character after the dash. */
    private static final String EXPAND = Stream.of("review", "operations_case", "payment_file")
            .map(table -> "(SELECT id FROM " + table + " WHERE id > $1 || '-' AND id < $1 || '.' LIMIT 50)")
            .collect(Collectors.joining(" UNION "));

    private ShortIds() {}

    /** Nothing, unless the text is of that form. */
    public static Mono<List<UUID>> expand(Statements database, String text) {
        return text.matches("[0-9a-f]{8}")
                ? database.query(EXPAND, Cells.reading(cells -> UUID.fromString(cells.text())), text)
                : Mono.just(List.of());
    }
}
