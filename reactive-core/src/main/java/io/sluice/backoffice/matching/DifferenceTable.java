package io.sluice.backoffice.matching;

import io.sluice.rules.cases.CaseId;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.reconciliation.Difference;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.StoredJson;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Reads differences. */
public final class DifferenceTable {
    private static final String SELECT = """
            SELECT difference.id, difference.body, explained, coalesce(open, true)
            FROM difference LEFT JOIN operations_case ON operations_case.id = case_id""";

    /** A difference is resolved when people have closed its case, though the bank and the Procedure still differ. */
    public enum Standing {
        OPEN,
        RESOLVED,
        EXPLAINED
    }

    /** A difference as it is kept. */
    public record Kept(long id, Difference difference, Standing standing) {}

    /** What is null does not narrow a search. */
    public record Filter(
            @Nullable Long reconciliation,
            @Nullable String channel,
            Difference.@Nullable Kind kind,
            @Nullable Standing standing,
            @Nullable CaseId caseId) {}

    private DifferenceTable() {}

    public static Mono<Kept> find(Statements database, long id) {
        return database.first(SELECT + " WHERE difference.id = $1", Cells.reading(DifferenceTable::read), id);
    }

    /** Newest first. */
    public static Mono<Page<Kept>> search(Statements database, Filter filter, Page.Request page) {
        var search = new Search()
                .where(
                        "difference.id IN (SELECT difference_id FROM reconciliation_difference WHERE reconciliation_id = ?)",
                        filter.reconciliation())
                .where("channel = ?", filter.channel())
                .where("difference.kind = ?", Wire.nameOrNull(filter.kind()))
                .where(
                        "case_id = ?",
                        filter.caseId() == null ? null : filter.caseId().toString())
                .where("difference.id < ?", page.after());
        if (filter.standing() != null) {
            search.where(
                    switch (filter.standing()) {
                        case OPEN -> "NOT explained AND open IS NOT FALSE";
                        case RESOLVED -> "NOT explained AND NOT open";
                        case EXPLAINED -> "explained";
                    });
        }
        return search.page(database, SELECT, "difference.id DESC", page.limit(), cells -> {
            Kept kept = read(cells);
            return new Page.Entry<>(kept, Long.toString(kept.id()));
        });
    }

    private static Kept read(Cells cells) {
        long id = cells.int8();
        Difference difference = StoredJson.read(cells.text(), Difference.class);
        return new Kept(
                id, difference, cells.bool() ? Standing.EXPLAINED : cells.bool() ? Standing.OPEN : Standing.RESOLVED);
    }
}
