package io.sluice.storage.store;

import io.sluice.bank.BankResult;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankMessage;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import java.util.List;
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
            .text("received", BankMessage::received);

    private static final String INSERT = COLUMNS.insertInto("bank_message");

    private BankMessageTable() {}

    static void insert(List<Write> writes, List<BankMessage> messages) {
        Write.add(writes, INSERT, COLUMNS, messages);
    }

    /** Oldest first. */
    public static Mono<Page<BankMessage>> of(Statements database, ProcedureId id, Page.Request page) {
        return new Search()
                .where("procedure_id = ?", id.value())
                .where("revision > ?", page.after())
                .page(database, "SELECT " + COLUMNS.names() + " FROM bank_message", "revision", page.limit(), cells -> {
                    var message = new BankMessage(
                            cells.int8(),
                            cells.int4(),
                            cells.time(),
                            cells.text(),
                            Wire.parse(BankResult.class, cells.text()),
                            cells.optionalText(),
                            cells.optionalText());
                    return new Page.Entry<>(message, Integer.toString(message.revision()));
                });
    }
}
