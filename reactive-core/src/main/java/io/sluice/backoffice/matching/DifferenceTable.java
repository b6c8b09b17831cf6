package io.sluice.backoffice.matching;

import static java.util.Objects.requireNonNullElse;

import io.sluice.rules.cases.CaseId;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.reconciliation.Difference;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.StoredJson;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Reads differences. */
public final class DifferenceTable {
    private static final String STANDING = """
            CASE WHEN explained THEN 'explained' WHEN standing = 'settled' THEN 'resolved' ELSE coalesce(standing, 'open') END""";

    private static final String SELECT = "SELECT difference.id, difference.body, case_id, " + STANDING
            + " FROM difference LEFT JOIN exposure USING (procedure_id, line_id)";

    private static final String OPEN_CREDIT = "NOT explained AND line_id <> 0 AND standing = 'open' AND bank > 0";

    /** Where a difference stands. */
    public enum Standing {
        OPEN,
        /** A supervisor has closed its case with money open. */
        ACCEPTED,
        /** Corrections have made up for it. */
        RESOLVED,
        /** The statements and the Procedure no longer differ. */
        EXPLAINED
    }

    /** A difference as it is kept. */
    public record Kept(long id, Difference difference, Standing standing, CaseId caseId) {
        boolean credit() {
            return difference.bank() != null && difference.bank().minorUnits() > 0;
        }
    }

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
                .where("difference.channel = ?", filter.channel())
                .where("difference.kind = ?", Wire.nameOrNull(filter.kind()))
                .where(
                        "case_id = ?",
                        filter.caseId() == null ? null : filter.caseId().toString())
                .where("difference.id < ?", page.after());
        search.where(STANDING + " = ?", Wire.nameOrNull(filter.standing()));
        return search.page(database, SELECT, "difference.id DESC", page.limit(), cells -> {
            Kept kept = read(cells);
            return new Page.Entry<>(kept, Long.toString(kept.id()));
        });
    }

    /** The line's, if this is the case of a credit that had no Procedure. */
    public static Mono<Kept> ofCredit(Statements database, CaseId id) {
        return search(database, new Filter(null, null, Difference.Kind.BANK_ONLY, null, id), new Page.Request(null, 1))
                .flatMapIterable(Page::data)
                .filter(Kept::credit)
                .next();
    }

    /** Credits whose case is open, oldest first. */
    static Mono<Page<Kept>> openCredits(
            Statements database, @Nullable String channel, @Nullable CaseId caseId, Page.Request page) {
        return new Search()
                .where(OPEN_CREDIT)
                .where("difference.channel = ?", channel)
                .where("case_id = ?", caseId == null ? null : caseId.toString())
                .where("difference.id > ?", page.after())
                .page(database, SELECT, "difference.id", page.limit(), cells -> {
                    Kept kept = read(cells);
                    return new Page.Entry<>(kept, Long.toString(kept.id()));
                });
    }

    private static Kept read(Cells cells) {
        long id = cells.int8();
        Difference difference = StoredJson.read(cells.text(), Difference.class);
        CaseId caseId = cells.optional(text -> new CaseId(UUID.fromString(text)));
        return new Kept(
                id,
                difference,
                Wire.parse(Standing.class, cells.text()),
                requireNonNullElse(caseId, difference.exposure().newCaseId()));
    }
}
