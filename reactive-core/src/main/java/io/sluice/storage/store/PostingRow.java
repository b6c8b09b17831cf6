package io.sluice.storage.store;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.ledger.Balance;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.ledger.Posting;
import io.sluice.rules.procedure.Procedure;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import reactor.core.publisher.Mono;

/** A row of {@code posting} as it is stored and sealed. */
public record PostingRow(
        long procedureId,
        int version,
        long batchId,
        int ordinal,
        long accountId,
        String fromBook,
        String toBook,
        long amount,
        String ccy,
        Balance after,
        Instant createdAt) {

    public static final Columns<PostingRow> COLUMNS = new Columns<PostingRow>()
            .int8("procedure_id", PostingRow::procedureId)
            .int4("version", PostingRow::version)
            .int8("batch_id", PostingRow::batchId)
            .int4("ordinal", PostingRow::ordinal)
            .int8("account_id", PostingRow::accountId)
            .text("from_book", PostingRow::fromBook)
            .text("to_book", PostingRow::toBook)
            .int8("amount", PostingRow::amount)
            .text("ccy", PostingRow::ccy)
            .int8("available_after", row -> row.after().available())
            .int8("frozen_after", row -> row.after().frozen())
            .int8("in_transit_after", row -> row.after().inTransit())
            .time("created_at", PostingRow::createdAt);

    private static final String SELECT = "SELECT " + COLUMNS.names() + " FROM posting";

    public static PostingRow of(Posting posting, long batchId, int ordinal) {
        return new PostingRow(
                posting.procedureId(),
                posting.version(),
                batchId,
                ordinal,
                posting.accountId(),
                posting.from().name(),
                posting.to().name(),
                posting.amount().minorUnits(),
                posting.amount().ccy().code(),
                posting.after(),
                posting.createdAt());
    }

    public static PostingRow read(Cells cells) {
        return new PostingRow(
                cells.int8(),
                cells.int4(),
                cells.int8(),
                cells.int4(),
                cells.int8(),
                cells.text(),
                cells.text(),
                cells.int8(),
                cells.text(),
                new Balance(cells.int8(), cells.int8(), cells.int8()),
                cells.time());
    }

    public Posting posting() {
        var money = new Money(amount, Currency.of(ccy));
        return new Posting(
                procedureId, version, accountId, new Book(fromBook), new Book(toBook), money, after, createdAt);
    }

    /** One Procedure's postings, oldest first. Its Flows name the batches, which spares the table a second index. */
    public static Mono<List<Posting>> of(Statements database, Procedure procedure) {
        List<AccountId> accounts = new ArrayList<>(procedure.terms().accounts());
        accounts.add(new AccountId(0));

        String condition = """
                 WHERE procedure_id = $1 AND account_id = ANY($2)
                  AND batch_id = ANY(ARRAY(SELECT batch_id FROM flow WHERE procedure_id = $1))
                ORDER BY batch_id, ordinal""";
        return database.query(
                SELECT + condition,
                Cells.reading(cells -> read(cells).posting()),
                procedure.id().value(),
                ColumnArray.int8(accounts, AccountId::value));
    }
}
