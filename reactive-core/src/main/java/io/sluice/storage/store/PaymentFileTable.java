package io.sluice.storage.store;

import io.sluice.rules.cash.paymentfile.FileProgress;
import io.sluice.rules.cash.paymentfile.FileReferences;
import io.sluice.rules.cash.paymentfile.FileStanding;
import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.PlainSearch;
import io.sluice.storage.sql.Statements;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Sort;
import org.springframework.data.relational.core.mapping.Table;
import reactor.core.publisher.Mono;

/** The table {@code payment_file}. */
public final class PaymentFileTable {
    private static final Columns<PaymentFile> COLUMNS = new Columns<PaymentFile>()
            .text("id", file -> file.id().toString())
            .text("channel", PaymentFile::channel)
            .text("body", StoredJson::write);

    private static final String SELECT = "SELECT body FROM payment_file";

    /** Its places are for an array of the starts of ids, and a channel. */
    public static final String BY_STARTS =
            SELECT + " JOIN unnest(%s::text[]) start ON id > start AND id < start || 'g' WHERE channel = %s";

    /** Conditions on withdrawals and on documents. In both, {@code $1} is the channel. */
    static final String WAITING = "state = 'pending/deduct_done' AND state NOT LIKE 'end\\_ok/%' AND channel = $1";

    static final String UNSENT = "due_at IS NOT NULL AND kind = 'file_progress' AND body::json ->> 'channel' = $1";

    @Table("payment_file")
    record Row(long number, String body) {}

    private PaymentFileTable() {}

    static void insert(List<Write> writes, List<PaymentFile> files) {
        Write.add(writes, COLUMNS.insertInto("payment_file"), COLUMNS, files);
    }

    public static Mono<List<PaymentFile>> find(Statements database, Collection<PaymentFile.Id> ids) {
        return database.query(
                SELECT + " WHERE id = ANY($1)",
                Cells.reading(PaymentFileTable::read),
                ColumnArray.text(ids, PaymentFile.Id::toString));
    }

    /** The file on a channel that a bank's references name, by its message id or a block's. */
    public static Mono<PaymentFile> named(Statements database, String channel, List<String> references) {
        List<String> starts = references.stream()
                .flatMap(reference -> FileReferences.idsIn(reference).stream())
                .distinct()
                .toList();
        return database.query(
                        BY_STARTS.formatted("$1", "$2"),
                        Cells.reading(PaymentFileTable::read),
                        ColumnArray.text(starts, start -> start),
                        channel)
                .flatMapIterable(files -> files)
                .filter(file -> references.contains(file.messageId())
                        || file.blocks().stream().anyMatch(block -> references.contains(block.reference())))
                .next();
    }

    public static Mono<FileStanding> standing(Statements database, PaymentFile file) {
        List<ProcedureId> ids =
                file.payments().stream().map(PaymentFile.Payment::procedureId).toList();
        return DocumentTable.find(database, FileProgress.key(file.id()))
                .defaultIfEmpty(FileProgress.unsaved(file))
                .zipWhen(progress -> ProcedureTable.find(database, ids), (progress, found) -> {
                    Map<ProcedureId, Procedure> byId =
                            found.stream().collect(Collectors.toMap(Procedure::id, one -> one));
                    return new FileStanding(
                            file,
                            progress,
                            ids.stream()
                                    .map(id -> Objects.requireNonNull(byId.get(id)))
                                    .toList());
                });
    }

    /** Newest first. */
    public static Mono<Page<PaymentFile>> search(Statements database, @Nullable String channel, Page.Request page) {
        return new PlainSearch<>(Row.class)
                .where("channel", channel)
                .page(database, Sort.Order.desc("number"), Row::number, page)
                .map(rows -> rows.map(row -> StoredJson.read(row.body(), PaymentFile.class)));
    }

    /** A channel's withdrawals that wait for a file, oldest first, from after an id. */
    public static Mono<List<Procedure>> waiting(Statements database, String channel, long after, int limit) {
        String condition = "WHERE " + WAITING + " AND id > $2 ORDER BY id LIMIT $3";
        return database.query(
                ProcedureTable.SELECT + " " + condition, Cells.reading(ProcedureTable::read), channel, after, limit);
    }

    /** The files that Sluice has yet to send on a channel, oldest first. */
    public static Mono<List<FileProgress>> unsent(Statements database, String channel) {
        return database.query(
                "SELECT body FROM document WHERE " + UNSENT + " ORDER BY due_at, number",
                Cells.reading(cells -> DocumentTable.read(FileProgress.class, cells)),
                channel);
    }

    /** Whether any Procedure has gone through a channel. */
    public static Mono<Boolean> used(Statements database, String channel) {
        return database.first("""
                SELECT EXISTS (SELECT FROM procedure WHERE channel = $1 AND state <> 'pending/transfer_auto')
                    OR EXISTS (SELECT FROM day_total WHERE 'bank:' || $1 IN (from_book, to_book))""", Cells.reading(Cells::bool), channel);
    }

    public static PaymentFile read(Cells cells) {
        return StoredJson.read(cells.text(), PaymentFile.class);
    }
}
