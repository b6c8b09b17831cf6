package io.sluice.backoffice.matching;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.ledger.Book;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.StoredJson;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Reads reconciliations, and what they left to be done. */
public final class ReconciliationTable {
    static final String SELECT = """
            SELECT id, channel, first_day, last_day, operator, file_name, started_at, state, failure, result,
                (SELECT (extract(epoch FROM max(until)) * 1000)::bigint FROM statement_day
                 WHERE statement_day.channel = reconciliation.channel AND day BETWEEN first_day AND last_day
                    AND reconciliation_id = reconciliation.id)::text,
                (SELECT count(*) FROM statement_question WHERE reconciliation_id = reconciliation.id AND state = 'open'),
                (SELECT count(*) FROM reconciliation_difference JOIN difference ON difference.id = difference_id
                    LEFT JOIN exposure USING (procedure_id, line_id)
                    WHERE reconciliation_difference.reconciliation_id = reconciliation.id
                        AND NOT explained AND coalesce(standing, 'open') = 'open')
            FROM reconciliation""";

    /** The bank's side less ours, for one Procedure or for one line that has none. */
    public record Item(
            @Nullable ProcedureId procedureId, @Nullable String reference, Money amount) {}

    private ReconciliationTable() {}

    public static Mono<Reconciliation> find(Statements database, long id) {
        return database.first(SELECT + " WHERE id = $1", Cells.reading(ReconciliationTable::read), id);
    }

    /** Newest first. */
    public static Mono<Page<Reconciliation>> search(
            Statements database, @Nullable String channel, @Nullable LocalDate day, Page.Request page) {
        return new Search()
                .where("channel = ?", channel)
                .where("?::date BETWEEN first_day AND last_day", day)
                .where("id < ?", page.after())
                .page(database, SELECT, "id DESC", page.limit(), cells -> {
                    Reconciliation found = read(cells);
                    return new Page.Entry<>(found, Long.toString(found.id()));
                });
    }

    public static Mono<Page<Item>> items(Statements database, long id, Page.Request page) {
        return new Search()
                .where("reconciliation_id = ?", id)
                .where("ordinal > ?", page.after())
                .page(
                        database,
                        "SELECT procedure_id, reference, amount, ccy, ordinal FROM reconciliation_item",
                        "ordinal",
                        page.limit(),
                        cells -> {
                            long procedure = cells.int8();
                            var item = new Item(
                                    procedure == 0 ? null : new ProcedureId(procedure),
                                    cells.optionalText(),
                                    new Money(cells.int8(), Currency.of(cells.text())));
                            return new Page.Entry<>(item, Long.toString(cells.int8()));
                        });
    }

    /** Whether a day has been reconciled since a moment, by more than a page or an intraday report. */
    public static Mono<Boolean> doneSince(Statements database, String channel, LocalDate day, Instant since) {
        return database.first("""
                SELECT EXISTS (SELECT FROM reconciliation
                               WHERE channel = $1 AND last_day >= $2 AND first_day <= $2 AND state = 'done' AND started_at >= $3
                                   AND id IN (SELECT reconciliation_id FROM statement_day WHERE channel = $1 AND day = $2))""", Cells.reading(Cells::bool), channel, day, since);
    }

    /** Whether the books have anything on a bank's house account that day. */
    public static Mono<Boolean> moved(Statements database, String channel, LocalDate day) {
        return database.first(
                "SELECT EXISTS (SELECT FROM posting WHERE created_at >= $2 AND created_at < $3 AND $1 IN (from_book, to_book))",
                Cells.reading(Cells::bool),
                Book.bank(channel).name(),
                DifferenceFinder.startOf(day),
                DifferenceFinder.startOf(day.plusDays(1)));
    }

    /** The currencies in which that house account moved that day, and for which no statement speaks to its end. */
    public static Mono<List<String>> lacking(Statements database, String channel, LocalDate day) {
        return lacking(database, channel, day, DifferenceFinder.startOf(day.plusDays(1)));
    }

    /** The same up to any moment of that day. */
    static Mono<List<String>> lacking(Statements database, String channel, LocalDate day, Instant until) {
        return database.query(
                """
                WITH covered AS (SELECT ccy FROM statement_day WHERE channel = $4 AND day = $5 AND until >= $6)
                SELECT DISTINCT replace(ccy, 'CNY', 'CNH') FROM posting
                WHERE NOT EXISTS (SELECT FROM covered WHERE ccy = '')
                    AND created_at >= $2 AND created_at < $3 AND $1 IN (from_book, to_book)
                    AND replace(ccy, 'CNY', 'CNH') NOT IN (SELECT ccy FROM covered)
                ORDER BY 1""",
                Cells.reading(Cells::text),
                Book.bank(channel).name(),
                DifferenceFinder.startOf(day),
                DifferenceFinder.startOf(day.plusDays(1)),
                channel,
                day,
                until);
    }

    /** The channels on which the books have moved under an open difference, or a node may have left work undone. */
    public static Mono<List<String>> dueForRecheck(Statements database) {
        return database.query("""
                SELECT channel FROM exposure_due
                UNION SELECT difference.channel FROM difference JOIN procedure ON procedure.id = procedure_id
                    WHERE NOT explained AND procedure.version <> difference.version
                UNION SELECT difference.channel FROM difference JOIN procedure ON procedure.id = procedure_id
                    JOIN procedure_key sharer ON key = transfer_ref_id AND scope LIKE 'paid:%%'
                WHERE NOT explained AND kind IN ('duplicate', 'amount_mismatch')
                    AND NOT EXISTS (SELECT FROM statement_line WHERE procedure_id = sharer.procedure_id)
                UNION SELECT channel FROM statement_line line
                WHERE procedure_id IS NULL AND (cardinality(%s) > 0 OR %s IS NOT NULL OR sealed_reference IS NOT NULL AND EXISTS (
                    SELECT FROM exposure WHERE exposure.procedure_id = 0 AND line_id = line.id AND standing <> 'settled'))
                UNION SELECT channel FROM statement_question WHERE NOT told
                UNION SELECT channel FROM reconciliation WHERE balances_due
                UNION SELECT channel FROM reconciliation WHERE state = 'running'""".formatted(Intake.BY_BANKS_REFERENCE, Intake.BOOKED_AS), Cells.reading(Cells::text));
    }

    static Reconciliation read(Cells cells) {
        return new Reconciliation(
                cells.int8(),
                new Reconciliation.Request(
                        cells.text(),
                        cells.value(LocalDate.class),
                        cells.value(LocalDate.class),
                        cells.text(),
                        null,
                        false,
                        cells.optionalText()),
                cells.time(),
                Wire.parse(Reconciliation.Stage.class, cells.text()),
                cells.optionalText(),
                cells.optional(json -> StoredJson.read(json, Reconciliation.Result.class)),
                cells.optional(millis -> Instant.ofEpochMilli(Long.parseLong(millis))),
                cells.int8(),
                cells.int8());
    }
}
