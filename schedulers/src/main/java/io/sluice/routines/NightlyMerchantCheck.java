package io.sluice.routines;

import io.sluice.backoffice.payouts.MerchantCheck;
import io.sluice.decision.Rejection;
import io.sluice.jobs.Routine;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.CloseCase;
import io.sluice.rules.cases.StateCase;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.switchboard.Switchboard;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.CurrentSettings;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.LocalTime;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Runs the merchants' reconciliation check for each day, in the night that follows it. */
record NightlyMerchantCheck(
        Engine engine, Database database, InstantSource clock, CurrentSettings currentSettings, Switchboard switchboard)
        implements Routine {

    private static final Duration RETRY = Duration.ofHours(1);

    @Override
    public String name() {
        return "check merchants";
    }

    /** The cursor is the first day that has not been checked. */
    @Override
    public Mono<Next> run(@Nullable String cursor) {
        return currentSettings
                .read()
                .flatMap(settings -> run(cursor, settings.timings().nightlyChecks()));
    }

    private Mono<Next> run(@Nullable String cursor, LocalTime at) {
        Instant now = clock.instant();
        LocalDate day = DayCursor.firstUndone(cursor, TradingDay.dateAt(now));
        if (now.isBefore(due(day, at))) {
            return Mono.just(new Next(due(day, at), day.toString()));
        }
        CaseKind kind = CaseKind.STATEMENT_MISSING;
        CaseId missing = CaseId.of(kind, "merchants:" + day);
        return new MerchantCheck(engine, database, switchboard)
                .run(day)
                .then(engine.submit(new CloseCase(missing, "The check has now run.")))
                .thenReturn(new Next(due(day.plusDays(1), at), day.plusDays(1).toString()))
                .onErrorResume(
                        Rejection.class,
                        failure -> engine.submit(new StateCase(
                                        missing,
                                        Case.Finding.of(
                                                kind,
                                                "The merchants' check of " + day + " has not run. "
                                                        + failure.getMessage())))
                                .thenReturn(new Next(now.plus(RETRY), day.toString())));
    }

    private static Instant due(LocalDate day, LocalTime at) {
        return day.plusDays(1).atTime(at).atZone(TradingDay.HONG_KONG).toInstant();
    }
}
