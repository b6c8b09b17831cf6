package io.sluice.storage.store;

import io.sluice.storage.sql.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The statements that insert new records of one kind, and update old ones if they are still at the revision read. */
final class RevisedTable<T> {
    private final ToIntFunction<T> revision;
    private final Columns<T> inserted;
    private final Columns<Write.Update<T>> updated;
    private final String insert;
    private final String update;
    private final Columns<Write.Update<T>> rewritten;
    private final String rewrite;
    private final BiPredicate<T, T> needsRewrite;

    /** The three sets of columns are its id, what never changes, and what does. */
    RevisedTable(String table, ToIntFunction<T> revision, Columns<T> id, Columns<T> fixed, Columns<T> changing) {
        this(table, revision, id, fixed, changing, (before, after) -> false);
    }

    /** The last argument picks out the rare change that writes the fixed columns too. */
    RevisedTable(
            String table,
            ToIntFunction<T> revision,
            Columns<T> id,
            Columns<T> fixed,
            Columns<T> changing,
            BiPredicate<T, T> needsRewrite) {
        Columns<T> withRevision = new Columns<T>().int4("revision", revision).and(changing, row -> row);
        this.revision = revision;
        this.inserted = id.and(fixed, row -> row).and(withRevision, row -> row);
        this.updated = new Columns<Write.Update<T>>()
                .and(id, Write.Update::row)
                .int4("read_at", Write.Update::readAt)
                .and(withRevision, Write.Update::row);
        this.insert = inserted.insertInto(table);
        this.update = updated.updateChecked(table);
        this.rewritten = updated.and(fixed, Write.Update::row);
        this.rewrite = rewritten.updateChecked(table);
        this.needsRewrite = needsRewrite;
    }

    /** In the order of the id, what never changes, {@code revision}, and what changes. */
    String columnNames() {
        return inserted.names();
    }

    /** Collects one batch's rows. */
    Rows rows() {
        return new Rows();
    }

    final class Rows {
        private final List<T> inserts = new ArrayList<>();
        private final List<Write.Update<T>> updates = new ArrayList<>();
        private final List<Write.Update<T>> rewrites = new ArrayList<>();

        void add(@Nullable T before, T after) {
            if (before == null) {
                inserts.add(after);
            } else {
                (needsRewrite.test(before, after) ? rewrites : updates)
                        .add(new Write.Update<>(after, revision.applyAsInt(before)));
            }
        }

        void addTo(List<Write> writes) {
            Write.add(writes, insert, inserted, inserts);
            Write.addChecked(writes, update, updated, updates);
            Write.addChecked(writes, rewrite, rewritten, rewrites);
        }
    }
}
