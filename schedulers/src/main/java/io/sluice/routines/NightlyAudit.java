package io.sluice.routines;

import io.sluice.audit.Verifier;
import io.sluice.calendar.TradingDay;
import io.sluice.cases.Case;
import io.sluice.cases.CaseId;
import io.sluice.cases.CaseKind;
import io.sluice.cases.OpenCase;
import io.sluice.engine.Node;
import io.sluice.jobs.Routine;
import java.time.LocalTime;
import java.time.ZonedDateTime;
import java.util.List;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Checks the invariants at 02:00 in Hong Kong, and opens a P0 case if one fails. */
record NightlyAudit(Node node) implements Routine {
    private static final LocalTime AT = LocalTime.of(2, 0);
    private static final int FINDINGS_SHOWN = 5;

    @Override
    public String name() {
        return "nightly audit";
    }

    /** The cursor only says that this is not the first run, which merely sets the time. */
    @Override
    public Mono<Next> run(@Nullable String cursor) {
        ZonedDateTime now = node.clock().instant().atZone(TradingDay.HONG_KONG);
        ZonedDateTime tonight = now.with(AT);
        var next = new Next((tonight.isAfter(now) ? tonight : tonight.plusDays(1)).toInstant(), "scheduled");
        if (cursor == null) {
            return Mono.just(next);
        }
        return Mono.fromCallable(() -> Verifier.check(
                        node.database().address(), node.keys().audit(), null, (stage, done, total) -> {}))
                .subscribeOn(Schedulers.boundedElastic())
                .filter(report -> !report.clean())
                .flatMap(report -> node.engine().submit(openCase(report)))
                .thenReturn(next);
    }

    private static OpenCase openCase(Verifier.Report report) {
        List<String> first = report.findings().stream().limit(FINDINGS_SHOWN).toList();
        String summary = "The nightly check has %d findings; `sluice verify` lists them. %s"
                .formatted(report.findingCount(), String.join(". ", first));
        return new OpenCase(
                CaseId.of(CaseKind.INVARIANT_FAILED, "nightly"), Case.Finding.of(CaseKind.INVARIANT_FAILED, summary));
    }
}
