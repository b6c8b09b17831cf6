package io.sluice.routines;

import io.sluice.jobs.Routine;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.bank.BankProgress;
import io.sluice.rules.reconciliation.NoteBankDate;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Database;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/** Every hour, records the bank's date on the Procedures that it dates on another day than we do. */
record NoteBankDates(Engine engine, Database database, InstantSource clock) implements Routine {
    private static final Duration EVERY = Duration.ofHours(1);
    private static final int AT_ONCE = 1000;

    @Override
    public String name() {
        return "note bank dates";
    }

    /** The cursor is the last Procedure of this hour's round so far. */
    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant began = clock.instant();
        return database.background()
                .query(
                        "SELECT procedure_id, day FROM bank_date WHERE procedure_id > $1 ORDER BY 1 LIMIT " + AT_ONCE,
                        Cells.reading(
                                cells -> new NoteBankDate(new ProcedureId(cells.int8()), cells.value(LocalDate.class))),
                        cursor == null ? 0L : Long.parseLong(cursor))
                .flatMap(notes -> note(notes)
                        .thenReturn(
                                notes.size() < AT_ONCE
                                        ? new Next(began.plus(EVERY), null)
                                        : new Next(
                                                began,
                                                notes.get(AT_ONCE - 1).id().toString())));
    }

    private Mono<Long> note(List<NoteBankDate> notes) {
        return Flux.fromIterable(notes)
                .flatMap(note ->
                        engine.submit(note).filter(procedure -> note.day().equals(BankProgress.of(procedure).bankDate)))
                .collectList()
                .flatMap(noted -> database.background()
                        .execute(
                                "DELETE FROM bank_date WHERE procedure_id = ANY($1)",
                                ColumnArray.int8(
                                        noted, procedure -> procedure.id().value())));
    }
}
