package io.sluice.backoffice.matching;

import io.sluice.rules.ledger.Name;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.AccountTable;
import java.util.Comparator;
import java.util.List;
import java.util.Map;

/** Keeps the table {@code name_key} up with the accounts. Any number of nodes may do so at once. It blocks. */
public record NameIndex(Database database) {
    private static final int AT_ONCE = 5000;

    private record Entry(String key, String user) {}

    /** Enters some of the names that wait, and returns whether more may. */
    public boolean enterSome() {
        var rows = new Rows(database.background());
        List<Map.Entry<Long, Long>> due = rows.list(
                "SELECT id, account_id FROM name_due ORDER BY id LIMIT " + AT_ONCE,
                cells -> Map.entry(cells.int8(), cells.int8()));
        if (due.isEmpty()) {
            return false;
        }
        // In one order, so that two nodes do not wait for each other.
        List<Entry> entries = rows
                .byNumbers(
                        AccountTable.SELECT + " WHERE id = ANY($1)",
                        AccountTable::read,
                        due.stream().map(Map.Entry::getValue))
                .stream()
                .flatMap(account -> Name.allOf(account).stream()
                        .flatMap(name -> name.indexKeys().stream())
                        .map(key -> new Entry(key, account.profile().userId())))
                .sorted(Comparator.comparing(Entry::key).thenComparing(Entry::user))
                .toList();
        database.background()
                .execute(
                        """
                        WITH entered AS (INSERT INTO name_key SELECT * FROM unnest($1::text[], $2::text[]) ON CONFLICT DO NOTHING)
                        DELETE FROM name_due WHERE id = ANY($3)""",
                        ColumnArray.text(entries, Entry::key),
                        ColumnArray.text(entries, Entry::user),
                        ColumnArray.int8(due, Map.Entry::getKey))
                .block();
        return due.size() == AT_ONCE;
    }
}
