package io.sluice.storage.store;

import io.sluice.rules.ledger.Name;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Statements;
import java.util.List;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Finds accounts by a name in any spelling that is the holder's, through the table {@code name_key}. */
final class NameKeys {
    /** An account that has only just been opened or renamed still waits to be entered. */
    private static final String CALLED = AccountTable.SELECT + " " + """
            WHERE user_id = ANY(ARRAY(SELECT user_id FROM name_key WHERE key = ANY($1)))
               OR id = ANY(ARRAY(SELECT account_id FROM name_due ORDER BY id DESC LIMIT 2000))""";

    private NameKeys() {}

    static Mono<List<Long>> accountsOf(Statements database, String written) {
        Name name = Name.of(written);
        return database.query(
                        CALLED, Cells.reading(AccountTable::read), ColumnArray.text(name.searchKeys(), key -> key))
                .publishOn(Schedulers.parallel())
                .map(found -> found.stream()
                        .filter(account -> Name.allOf(account).stream().anyMatch(name::is))
                        .map(account -> account.id().value())
                        .toList());
    }
}
