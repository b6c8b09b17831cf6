package io.sluice.storage.store;

import static java.util.Objects.requireNonNull;

import io.sluice.money.Currency;
import io.sluice.money.Money;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.funds.StepAnswer;
import io.sluice.rules.funds.StepLine;
import io.sluice.rules.kernel.Wire;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Columns;
import io.sluice.storage.sql.Page;
import io.sluice.storage.sql.Search;
import io.sluice.storage.sql.Statements;
import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** The table {@code funds_step}. */
public final class FundsStepTable {
    private static final Columns<StepLine> COLUMNS = new Columns<StepLine>()
            .int8("procedure_id", StepLine::procedureId)
            .int8("account_id", line -> line.accountId().value())
            .int8("amount", line -> line.step().minorUnits())
            .time("created_at", StepLine::createdAt)
            .int4("number", line -> line.step().number())
            .text("outcome", line -> Wire.name(line.outcome()))
            .text("id", line -> line.step().id().toString())
            .text("kind", line -> Wire.name(line.step().kind()))
            .text("ccy", line -> line.ccy().code())
            .text("freeze_id", line -> Objects.toString(line.step().freezeId(), null))
            .text("reason", StepLine::reason);

    private static final String INSERT = COLUMNS.insertInto("funds_step");

    /** Each step once, with its answer if it has one. */
    public static final String STEPS = """
            SELECT asked.id, asked.procedure_id, asked.number, asked.kind, asked.account_id, asked.amount, asked.ccy,
                asked.freeze_id, asked.created_at, coalesce(answer.outcome, asked.outcome) AS outcome,
                answer.created_at AS answered_at, answer.reason
            FROM funds_step asked LEFT JOIN funds_step answer
                ON (answer.procedure_id, answer.number) = (asked.procedure_id, asked.number) AND answer.outcome <> 'pending'
            WHERE asked.outcome = 'pending'""";

    private static final String SELECT = """
            SELECT step.id, procedure_id, number, kind, account_id, user_id, trade_acc_id, market, amount, step.ccy, freeze_id,
                outcome, created_at, coalesce(answered_at, created_at), reason
            FROM (%s) step JOIN account ON account.id = account_id""".formatted(STEPS);

    private static final long LAST_MILLI = Instant.parse("9999-01-01T00:00:00Z").toEpochMilli();

    /**
     * A step as it stands.
     *
     * @param changedAt when it was answered or, until then, asked for
     */
    public record Row(
            String id,
            long procedureId,
            int number,
            String kind,
            long accountId,
            String userId,
            String tradeAccId,
            String market,
            Money amount,
            @Nullable String freezeId,
            StepAnswer.Outcome outcome,
            Instant askedAt,
            Instant changedAt,
            @Nullable String reason) {}

    private FundsStepTable() {}

    static void insert(List<Write> writes, List<StepLine> lines) {
        Write.add(writes, INSERT, COLUMNS, lines);
    }

    /** Whether any account has its funds outside. */
    public static Mono<Boolean> inUse(Statements database) {
        return database.first("SELECT EXISTS (SELECT FROM account WHERE outside_funds)", Cells.reading(Cells::bool));
    }

    /** Oldest first. The day is the one in Hong Kong on which a step was asked for. */
    public static Mono<Page<Row>> search(
            Statements database, @Nullable LocalDate day, @Nullable ProcedureId procedure, Page.Request page) {
        Search search = new Search().where("procedure_id = ?", procedure == null ? null : procedure.value());
        if (day != null) {
            search.where(
                    "created_at >= ? AND created_at < ?",
                    TradingDay.beginningOf(day),
                    TradingDay.beginningOf(day.plusDays(1)));
        }
        if (page.cursor() != null) {
            search.where(
                    "(created_at, procedure_id, number) > (?, ?, ?)",
                    Instant.ofEpochMilli(requireNonNull(page.after(0, 3)) % LAST_MILLI),
                    requireNonNull(page.after(1, 3)),
                    requireNonNull(page.after(2, 3)));
        }
        return search.page(database, SELECT, "created_at, procedure_id, number", page.limit(), cells -> {
            var row = new Row(
                    cells.text(),
                    cells.int8(),
                    cells.int4(),
                    cells.text(),
                    cells.int8(),
                    cells.text(),
                    cells.text(),
                    cells.text(),
                    new Money(cells.int8(), Currency.of(cells.text())),
                    cells.optionalText(),
                    Wire.parse(StepAnswer.Outcome.class, cells.text()),
                    cells.time(),
                    cells.time(),
                    cells.optionalText());
            return new Page.Entry<>(row, row.askedAt().toEpochMilli() + "-" + row.procedureId() + "-" + row.number());
        });
    }
}
