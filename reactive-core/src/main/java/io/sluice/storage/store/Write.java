package io.sluice.storage.store;

import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Statements;
import java.util.Collection;
import java.util.List;
import reactor.core.publisher.Mono;

/** One statement of a batch's commit. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Write(String sql, Object[] values, int mustChange) {
    static final int ANY = -1;

    /** Another node has changed a row since it was read. */
    static final class Overtaken extends RuntimeException {
        private static final long serialVersionUID = 1;

        Overtaken() {
            super("A row changed after it was read", null, false, false);
        }
    }

    /** A row to update, with the revision at which it was read. */
    record Update<T>(T row, int readAt) {}

    static <T> void add(List<Write> writes, String sql, Columns<T> columns, Collection<T> rows) {
        if (!rows.isEmpty()) {
            writes.add(new Write(sql, columns.bind(rows), ANY));
        }
    }

    static <T> void addChecked(List<Write> writes, String sql, Columns<T> columns, Collection<T> rows) {
        if (!rows.isEmpty()) {
            writes.add(new Write(sql, columns.bind(rows), rows.size()));
        }
    }

    Mono<Long> run(Statements session) {
        return session.execute(sql, values).handle((changed, sink) -> {
            if (mustChange != ANY && changed != mustChange) {
                sink.error(new Overtaken());
            }
        });
    }
}
