package io.sluice.tracing;

import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Statements;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import reactor.core.publisher.Mono;

/** The table {@code procedure_trace}, through which any node, at any later time, finds a Procedure's trace. */
final class TraceTable {
    private TraceTable() {}

    static Mono<Long> insert(Statements transaction, Map<Long, String> traceparents) {
        return transaction.execute(
                "INSERT INTO procedure_trace (procedure_id, traceparent) SELECT * FROM unnest($1::int8[], $2::text[])",
                ColumnArray.int8(traceparents.entrySet(), Map.Entry::getKey),
                ColumnArray.text(traceparents.entrySet(), Map.Entry::getValue));
    }

    static Mono<Map<Long, String>> find(Statements database, Set<Long> procedures) {
        if (procedures.isEmpty()) {
            return Mono.just(Map.of());
        }
        return database.query(
                        "SELECT procedure_id, traceparent FROM procedure_trace WHERE procedure_id = ANY($1)",
                        Cells.reading(cells -> Map.entry(cells.int8(), cells.text())),
                        ColumnArray.int8(procedures, Long::longValue))
                .map(rows -> rows.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
    }

    /** Removes some of the old rows, and returns how many. */
    static Mono<Long> prune(Statements database) {
        return database.execute("""
                DELETE FROM procedure_trace WHERE procedure_id = ANY(ARRAY(
                    SELECT procedure_id FROM procedure_trace WHERE created_at < now() - interval '7 days'
                    LIMIT 10000 FOR UPDATE SKIP LOCKED))""");
    }
}
