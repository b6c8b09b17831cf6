package io.sluice.routines;

import io.sluice.backoffice.audit.Verifier;
import io.sluice.jobs.Routine;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.CloseCase;
import io.sluice.rules.cases.OpenCase;
import io.sluice.rules.ledger.AccountId;
import io.sluice.rules.procedure.ProcedureId;
import io.sluice.rules.procedure.WakeProcedure;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.JobTable;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/**
 * Finds Procedures whose automatic step is not happening: their job has failed for too long, or they have none. It
 * wakes each once more, and keeps a case open for those that still will not move. Waiting too long for a person or a
 * bank is noticed by each Procedure's own timer instead.
 */
record SweepStuck(Engine engine, Database database, InstantSource clock, CurrentSettings currentSettings)
        implements Routine {
    private static final Duration EVERY = Duration.ofSeconds(30);

    private static final String SUSPECTS = """
            SELECT id, coalesce(account_id, 0), revision FROM procedure WHERE id = ANY(ARRAY(
                (SELECT id FROM (%s) unattended
                 UNION SELECT substr(subject, 11)::bigint FROM job WHERE leases > $1 AND subject LIKE 'procedure:%%')
                LIMIT 10000))""".formatted(Verifier.UNATTENDED);

    /** Cases that this sweep opened. A Procedure's own timer flags the Procedure too. */
    private static final String SWEPT = """
            SELECT procedure_id FROM operations_case JOIN procedure ON procedure.id = procedure_id
            WHERE open AND kind = 'stuck' AND NOT EXISTS (
                SELECT FROM job WHERE subject = 'procedure:' || procedure_id AND leases > $1)""";

    @Override
    public String name() {
        return "sweep stuck procedures";
    }

    @Override
    public Mono<Next> run(@Nullable String cursor) {
        return currentSettings
                .read()
                .flatMap(settings -> sweep(leasesIn(settings.timings().stuckStep())));
    }

    /** A job that fails is taken again when its lease runs out, so its leases measure how long it has failed. */
    static int leasesIn(Duration time) {
        return (int) time.plus(JobTable.LEASE).minusNanos(1).dividedBy(JobTable.LEASE);
    }

    private Mono<Next> sweep(int leasesAllowed) {
        Instant began = clock.instant();
        Statements readers = database.readers();
        return readers.query(
                        SUSPECTS,
                        Cells.reading(
                                cells -> new WakeProcedure(new ProcedureId(cells.int8()), cells.int8(), cells.int4())),
                        leasesAllowed)
                .flatMapIterable(suspects -> suspects)
                .flatMap(this::stillStuck)
                .collect(Collectors.toSet())
                .flatMapMany(stuck -> readers.query(
                                SWEPT, Cells.reading(cells -> new ProcedureId(cells.int8())), leasesAllowed)
                        .flatMapIterable(swept -> swept)
                        .filter(id -> !stuck.contains(id)))
                .flatMap(id -> engine.submit(new CloseCase(caseId(id), "The step has now run.")))
                .then(Mono.just(new Next(began.plus(EVERY), null)));
    }

    private Mono<ProcedureId> stillStuck(WakeProcedure wake) {
        return engine.submit(wake).then(Mono.<ProcedureId>empty()).onErrorResume(failure -> {
            var finding = new Case.Finding(
                    CaseKind.STUCK,
                    CaseKind.STUCK.priority(),
                    "Its next automatic step keeps failing: " + failure.getMessage(),
                    wake.id(),
                    wake.accountId() == 0 ? null : new AccountId(wake.accountId()),
                    null);
            return engine.submit(new OpenCase(caseId(wake.id()), finding)).thenReturn(wake.id());
        });
    }

    private static CaseId caseId(ProcedureId id) {
        return CaseId.of(CaseKind.STUCK, "step:" + id);
    }
}
