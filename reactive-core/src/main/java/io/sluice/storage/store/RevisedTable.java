package io.sluice.storage.store;

import io.sluice.storage.sql.Columns;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/** The statements that insert new records of one kind, and update old ones if they are still at the revision read. */
final class RevisedTable<T> {
    private record Sending<R>(String sql, Columns<R> columns) {
        static <R> Sending<R> insert(String table, Columns<R> columns) {
            return new Sending<>(columns.insertInto(table), columns);
        }

        static <R> Sending<R> update(String table, Columns<R> columns) {
            return new Sending<>(columns.updateChecked(table), columns);
        }
    }

    private final String table;
    private final ToIntFunction<T> revision;
    private final Sending<T> insert;
    private final Sending<Write.Update<T>> update;
    private final Sending<Write.Update<T>> rewrite;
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
        Columns<T> withRevision = new Columns<T>().int4("revision", revision).and(changing);
        Columns<Write.Update<T>> updated = new Columns<Write.Update<T>>()
                .and(id, Write.Update::row)
                .int4("read_at", Write.Update::readAt)
                .and(withRevision, Write.Update::row);
        this.table = table;
        this.revision = revision;
        this.insert = Sending.insert(table, id.and(fixed).and(withRevision));
        this.update = Sending.update(table, updated);
        this.rewrite = Sending.update(table, updated.and(fixed, Write.Update::row));
        this.needsRewrite = needsRewrite;
    }

    private RevisedTable(RevisedTable<T> other, Sending<T> insert, Sending<Write.Update<T>> update) {
        this.table = other.table;
        this.revision = other.revision;
        this.insert = insert;
        this.update = update;
        this.rewrite = other.rewrite;
        this.needsRewrite = other.needsRewrite;
    }

    /** See {@link Columns#asRowsOf}. */
    RevisedTable<T> insertedAs(String rowType) {
        return new RevisedTable<>(this, Sending.insert(table, insert.columns().asRowsOf(rowType)), update);
    }

    RevisedTable<T> updatedAs(String rowType) {
        return new RevisedTable<>(
                this, insert, Sending.update(table, update.columns().asRowsOf(rowType)));
    }

    /** In the order of the id, what never changes, {@code revision}, and what changes. */
    String columnNames() {
        return insert.columns().names();
    }

    int columnCount() {
        return insert.columns().count();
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
            Write.add(writes, insert.sql(), insert.columns(), inserts);
            Write.addChecked(writes, update.sql(), update.columns(), updates);
            Write.addChecked(writes, rewrite.sql(), rewrite.columns(), rewrites);
        }
    }
}
