package io.sluice.routines;

import io.sluice.backoffice.audit.NightlyCheck;
import io.sluice.backoffice.audit.Verifier;
import io.sluice.jobs.Routine;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.CloseCase;
import io.sluice.rules.cases.StateCase;
import io.sluice.rules.kernel.Command;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.vault.ServiceKeys;
import java.time.InstantSource;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Checks the invariants every night, and keeps a P0 case open for as long as one fails. */
record NightlyAudit(
        Engine engine, Database database, InstantSource clock, CurrentSettings currentSettings, ServiceKeys keys)
        implements Routine {
    private static final CaseId CASE = CaseId.of(CaseKind.INVARIANT_FAILED, "nightly");
    private static final int FINDINGS_SHOWN = 5;

    @Override
    public String name() {
        return "nightly audit";
    }

    /** The cursor only says that this is not the first run, which merely sets the time. */
    @Override
    public Mono<Next> run(@Nullable String cursor) {
        return currentSettings
                .read()
                .flatMap(settings -> run(cursor, settings.timings().nightlyChecks()));
    }

    private Mono<Next> run(@Nullable String cursor, LocalTime at) {
        ZonedDateTime now = clock.instant().atZone(TradingDay.HONG_KONG);
        ZonedDateTime tonight = now.with(at);
        var next = new Next((tonight.isAfter(now) ? tonight : tonight.plusDays(1)).toInstant(), "scheduled");
        if (cursor == null) {
            return Mono.just(next);
        }
        return Mono.fromCallable(
                        () -> NightlyCheck.run(database.address(), keys.audit(), clock.instant(), NightlyCheck.SLICE)
                                .report())
                .subscribeOn(Schedulers.boundedElastic())
                .flatMap(report -> engine.submit(outcome(report)))
                .thenReturn(next);
    }

    private static Command<CaseId> outcome(Verifier.Report report) {
        if (report.clean()) {
            return new CloseCase(CASE, "The nightly check now has no findings.");
        }
        List<String> first = report.findings().stream().limit(FINDINGS_SHOWN).toList();
        String summary = "The nightly check has %d findings; `sluice verify` lists them. %s"
                .formatted(report.findingCount(), String.join(". ", first));
        return new StateCase(CASE, Case.Finding.of(CaseKind.INVARIANT_FAILED, summary));
    }
}
