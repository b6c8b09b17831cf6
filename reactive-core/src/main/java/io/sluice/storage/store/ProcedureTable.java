package io.sluice.storage.store;

import static java.util.Objects.requireNonNull;

import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.Attention;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.ProcedureKey;
import io.sluice.rules.procedure.Reason;
import io.sluice.rules.procedure.State;
import io.sluice.rules.procedure.Voucher;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The tables {@code procedure} and {@code procedure_key}. */
public final class ProcedureTable {
    /** A Procedure with its voucher as it is stored, which only a new one needs. */
    record Row(Procedure procedure, @Nullable VoucherRow voucher) {}

    private static final Columns<Procedure> STANDING = new Columns<Procedure>()
            .text("state", procedure -> procedure.state().label())
            .int4("version", Procedure::version)
            .time("updated_at", Procedure::updatedAt)
            .int4("transaction_date", procedure -> TradingDay.digits(procedure.transactionDate()))
            .text("attention", procedure -> Wire.nameOrNull(procedure.attention()))
            .text(
                    "reason_code",
                    procedure -> procedure.reason() == null
                            ? null
                            : Wire.name(procedure.reason().code()))
            .text(
                    "reason",
                    procedure -> procedure.reason() == null
                            ? null
                            : procedure.reason().text())
            .text("transfer_ref_id", Procedure::transferRef)
            .text("progress", procedure -> StoredJson.write(procedure.progress()));

    static final RevisedTable<Row> TABLE = new RevisedTable<>(
                    "procedure",
                    row -> row.procedure().revision(),
                    new Columns<Row>().int8("id", row -> row.procedure().id().value()),
                    new Columns<Row>().and(VoucherRow.COLUMNS, row -> requireNonNull(row.voucher())),
                    new Columns<Row>().and(STANDING, Row::procedure))
            .insertedAs("new_procedure")
            .updatedAs("procedure_change");

    static final Columns<ProcedureKey> KEY =
            new Columns<ProcedureKey>().text("key", ProcedureKey::key).text("scope", ProcedureKey::scope);

    private static final Columns<Map.Entry<ProcedureKey, ProcedureId>> KEY_ROW = new Columns<
                    Map.Entry<ProcedureKey, ProcedureId>>()
            .and(KEY, Map.Entry::getKey)
            .int8("procedure_id", entry -> entry.getValue().value())
            .asRowsOf("new_key");

    private static final Columns<Map.Entry<ProcedureId, Integer>> KNOWN = new Columns<Map.Entry<ProcedureId, Integer>>()
            .int8("id", entry -> entry.getKey().value())
            .int4("known_revision", Map.Entry::getValue);

    public static final String SELECT = "SELECT " + TABLE.columnNames() + " FROM procedure";
    private static final String BY_ID = SELECT + " WHERE id = ANY($1)";
    private static final String UNLESS_KNOWN =
            "%s JOIN (%s) wanted USING (id) WHERE revision <> known_revision".formatted(SELECT, KNOWN.select());
    private static final String BY_KEY =
            "SELECT key, scope, procedure_id FROM procedure_key JOIN (%s) wanted USING (key, scope)"
                    .formatted(KEY.select());
    private static final String INSERT_KEYS = KEY_ROW.insertInto("procedure_key");

    private ProcedureTable() {}

    public static Mono<List<Procedure>> find(Statements database, Collection<ProcedureId> ids) {
        return database.query(BY_ID, Cells.reading(ProcedureTable::read), ColumnArray.int8(ids, ProcedureId::value));
    }

    public static Mono<Procedure> find(Statements database, ProcedureId id) {
        return database.first(SELECT + " WHERE id = $1", Cells.reading(ProcedureTable::read), id.value());
    }

    /** Leaves out those that are still at the given revision. */
    public static Mono<List<Procedure>> findChanged(Statements database, Map<ProcedureId, Integer> knownRevisions) {
        return database.query(UNLESS_KNOWN, Cells.reading(ProcedureTable::read), KNOWN.bind(knownRevisions.entrySet()));
    }

    static Mono<List<Map.Entry<ProcedureKey, ProcedureId>>> identify(
            Statements session, Collection<ProcedureKey> keys) {
        return session.query(
                BY_KEY,
                Cells.reading(cells ->
                        Map.entry(new ProcedureKey(cells.text(), cells.text()), new ProcedureId(cells.int8()))),
                KEY.bind(keys));
    }

    /** Sorted, so that two batches that race for the same keys queue up rather than deadlock. */
    static void insertKeys(List<Write> writes, List<Map.Entry<ProcedureKey, ProcedureId>> keys) {
        keys.sort(
                Map.Entry.comparingByKey(Comparator.comparing(ProcedureKey::key).thenComparing(ProcedureKey::scope)));
        Write.add(writes, INSERT_KEYS, KEY_ROW, keys);
    }

    public static Procedure read(Cells cells) {
        var id = new ProcedureId(cells.int8());
        Voucher voucher = VoucherRow.read(cells).voucher();
        int revision = cells.int4();
        State state = State.of(cells.text());
        int version = cells.int4();
        Instant updatedAt = cells.time();
        LocalDate date = TradingDay.fromDigits(cells.int4());
        Attention attention = cells.optional(name -> Wire.parse(Attention.class, name));
        Reason.Code code = cells.optional(name -> Wire.parse(Reason.Code.class, name));
        String reason = cells.optionalText();
        return new Procedure(
                id,
                voucher,
                state,
                version,
                revision,
                updatedAt,
                date,
                attention,
                code == null ? null : new Reason(code, requireNonNull(reason)),
                cells.optionalText(),
                StoredJson.read(
                        cells.text(), voucher.terms().lifecycle().newProgress().getClass()));
    }
}
