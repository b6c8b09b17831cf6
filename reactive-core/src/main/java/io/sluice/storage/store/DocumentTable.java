package io.sluice.storage.store;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.paymentfile.FileProgress;
import io.sluice.rules.cash.paymentfile.ReportReceipt;
import io.sluice.rules.document.Document;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.payments.merchant.Schedule;
import io.sluice.rules.payments.split.SplitRule;
import io.sluice.rules.payments.transfer.Authorisation;
import io.sluice.rules.restore.LostOrders;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.PlainSearch;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Sort;
import org.springframework.data.relational.core.mapping.Table;
import reactor.core.publisher.Mono;

/** The table {@code document}. */
public final class DocumentTable {
    private static final Map<Class<? extends Document>, String> KINDS = Map.of(
            SplitRule.class,
            "split_rule",
            Authorisation.class,
            "authorisation",
            DepositNotice.class,
            "deposit_notice",
            Schedule.class,
            "schedule",
            Payout.class,
            "payout",
            LostOrders.class,
            "lost_orders",
            FileProgress.class,
            "file_progress",
            ReportReceipt.class,
            "report_receipt");

    static final RevisedTable<Document> TABLE = new RevisedTable<>(
            "document",
            Document::revision,
            new Columns<Document>().text("id", document -> name(document.key())),
            new Columns<Document>()
                    .text("kind", document -> kind(document.getClass()))
                    .optionalId(
                            "account_id",
                            document -> document.accountId() == null
                                    ? 0
                                    : document.accountId().value()),
            new Columns<Document>().time("due_at", Document::dueAt).text("body", StoredJson::write));

    private static final String SELECT = "SELECT body FROM document";

    @Table("document")
    record Row(long number, String body) {}

    private DocumentTable() {}

    static Mono<List<Document>> findAll(Statements session, Collection<Document.Id<?>> ids) {
        Map<String, Document.Id<?>> byName = ids.stream().collect(Collectors.toMap(DocumentTable::name, id -> id));
        return session.query(
                "SELECT id, body FROM document WHERE id = ANY($1)",
                Cells.<Document>reading(
                        cells -> read(requireNonNull(byName.get(cells.text())).kind(), cells)),
                ColumnArray.text(byName.keySet(), name -> name));
    }

    public static <D extends Document> Mono<D> find(Statements database, Document.Id<D> id) {
        return database.first(SELECT + " WHERE id = $1", Cells.reading(cells -> read(id.kind(), cells)), name(id));
    }

    /** Newest first. */
    public static <D extends Document> Mono<Page<D>> search(
            Statements database, Class<D> kind, @Nullable AccountId account, Page.Request page) {
        return new PlainSearch<>(Row.class)
                .where("kind", kind(kind))
                .where("account_id", account == null ? null : account.value())
                .page(database, Sort.Order.desc("number"), Row::number, page)
                .map(rows -> rows.map(row -> StoredJson.read(row.body(), kind)));
    }

    /** Those that have been due the longest. */
    public static <D extends Document> Mono<List<D>> due(Statements database, Class<D> kind, Instant now, int limit) {
        return database.query(
                SELECT + " WHERE due_at <= $1 AND kind = $2 ORDER BY due_at LIMIT $3",
                Cells.reading(cells -> read(kind, cells)),
                now,
                kind(kind),
                limit);
    }

    public static <D extends Document> D read(Class<D> kind, Cells cells) {
        return StoredJson.read(cells.text(), kind);
    }

    private static String name(Document.Id<?> id) {
        return kind(id.kind()) + ":" + id.value();
    }

    private static String kind(Class<?> type) {
        return requireNonNull(KINDS.get(type));
    }
}
