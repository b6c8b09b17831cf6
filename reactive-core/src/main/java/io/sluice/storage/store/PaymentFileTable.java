package io.sluice.storage.store;

import io.sluice.rules.cash.paymentfile.PaymentFile;
import io.sluice.rules.procedure.Procedure;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.PlainSearch;
import io.sluice.storage.sql.Statements;
import java.util.Collection;
import java.util.List;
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

    /** Newest first. */
    public static Mono<Page<PaymentFile>> search(Statements database, @Nullable String channel, Page.Request page) {
        return new PlainSearch<>(Row.class)
                .where("channel", channel)
                .page(database, Sort.Order.desc("number"), Row::number, page)
                .map(rows -> rows.map(row -> StoredJson.read(row.body(), PaymentFile.class)));
    }

    /** A channel's withdrawals that wait for an operator, oldest first. */
    public static Mono<List<Procedure>> waiting(Statements database, String channel, int limit) {
        String condition = """
                 WHERE state = 'pending/deduct_done' AND state NOT LIKE 'end\\_ok/%' AND channel = $1
                ORDER BY id LIMIT $2""";
        return database.query(ProcedureTable.SELECT + condition, Cells.reading(ProcedureTable::read), channel, limit);
    }

    private static PaymentFile read(Cells cells) {
        return StoredJson.read(cells.text(), PaymentFile.class);
    }
}
