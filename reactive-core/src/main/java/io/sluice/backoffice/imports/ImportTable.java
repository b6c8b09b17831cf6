package io.sluice.backoffice.imports;

import io.sluice.rules.review.Review;
import io.sluice.rules.review.ReviewId;
import io.sluice.rules.review.ReviewState;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.ReviewTable;
import io.sluice.storage.store.StoredJson;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Reads imports. One whose review was never opened, because its node stopped, does not count. */
public final class ImportTable {
    private static final String JOINED =
            " FROM firm_import JOIN review ON transaction_id = 'import-' || firm_import.id AND kind = 'import'";
    private static final String SELECT =
            "SELECT firm_import.id, review.id, state, finished, rows, applied, summary, failure" + JOINED;

    private ImportTable() {}

    public static Mono<Import> find(Statements database, long id) {
        return database.first(SELECT + " WHERE firm_import.id = $1", Cells.reading(ImportTable::read), id);
    }

    /** Newest first. */
    public static Mono<Page<Import>> search(Statements database, Page.Request page) {
        return new Search()
                .where("firm_import.id < ?", page.after())
                .page(database, SELECT, "firm_import.id DESC", page.limit(), cells -> {
                    Import found = read(cells);
                    return new Page.Entry<>(found, Long.toString(found.id()));
                });
    }

    /**
     * One row, for whoever is to approve it.
     *
     * @param content JSON, with amounts in minor units and any bank account number masked
     */
    public record Row(
            String place,
            String kind,
            String content,
            @Nullable String fault) {}

    /** In the order in which they are applied. */
    public static Mono<Page<Row>> rows(Statements database, long id, Page.Request page) {
        String select =
                "SELECT place, kind, (body::jsonb #- '{number,cipher}' #- '{number,digest}')::text, fault, ordinal FROM import_row";
        return new Search()
                .where("import_id = ?", id)
                .where("ordinal > ?", page.after())
                .page(
                        database,
                        select,
                        "ordinal",
                        page.limit(),
                        cells -> new Page.Entry<>(
                                new Row(cells.text(), cells.text(), cells.text(), cells.optionalText()),
                                Integer.toString(cells.int4())));
    }

    /** The reviews of the imports that are approved and not yet applied, oldest first. */
    public static Mono<List<Review>> approved(Statements database) {
        return database.query(
                        "SELECT review.id" + JOINED + " WHERE NOT finished AND state = 'APPROVED'",
                        Cells.reading(cells -> new ReviewId(UUID.fromString(cells.text()))))
                .flatMap(ids -> ids.isEmpty() ? Mono.just(List.<Review>of()) : ReviewTable.find(database, ids))
                .map(reviews -> reviews.stream()
                        .sorted(Comparator.comparing(review -> review.brief().openedAt()))
                        .toList());
    }

    private static Import read(Cells cells) {
        long id = cells.int8();
        var review = new ReviewId(UUID.fromString(cells.text()));
        ReviewState vote = ReviewState.valueOf(cells.text());
        boolean finished = cells.bool();
        int rows = cells.int4();
        int applied = cells.int4();
        ImportSummary summary = StoredJson.read(cells.text(), ImportSummary.class);
        String failure = cells.optionalText();
        Import.Stage state = vote.open()
                ? Import.Stage.AWAITING_APPROVAL
                : vote != ReviewState.APPROVED
                        ? Import.Stage.REJECTED
                        : !finished ? Import.Stage.APPLYING : failure == null ? Import.Stage.DONE : Import.Stage.FAILED;
        return new Import(id, state, review, rows, applied, summary, failure);
    }
}
