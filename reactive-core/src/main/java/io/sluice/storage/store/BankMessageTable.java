package io.sluice.storage.store;

import io.sluice.bank.BankResult;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankMessage;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.PlainSearch;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.data.domain.Sort;
import org.springframework.data.relational.core.mapping.Table;
import reactor.core.publisher.Mono;

/** The table {@code bank_message}. */
public final class BankMessageTable {
    private static final Columns<BankMessage> COLUMNS = new Columns<BankMessage>()
            .int8("procedure_id", BankMessage::procedureId)
            .int4("revision", BankMessage::revision)
            .time("created_at", BankMessage::createdAt)
            .text("kind", BankMessage::kind)
            .text("result", message -> Wire.name(message.result()))
            .text("sent", BankMessage::sent)
            .text("received", BankMessage::received)
            .asRowsOf("new_message");

    private static final String INSERT = COLUMNS.insertInto("bank_message");

    @Table("bank_message")
    record Row(
            long procedureId,
            int revision,
            Instant createdAt,
            String kind,
            String result,
            @Nullable String sent,
            @Nullable String received) {
        BankMessage message() {
            return new BankMessage(
                    procedureId, revision, createdAt, kind, Wire.parse(BankResult.class, result), sent, received);
        }
    }

    private BankMessageTable() {}

    static void insert(List<Write> writes, List<BankMessage> messages) {
        Write.add(writes, INSERT, COLUMNS, messages);
    }

    /** Oldest first. */
    public static Mono<Page<BankMessage>> of(Statements database, ProcedureId id, Page.Request page) {
        return new PlainSearch<>(Row.class)
                .where("procedure_id", id.value())
                .page(database, Sort.Order.asc("revision"), Row::revision, page)
                .map(rows -> rows.map(Row::message));
    }
}
