package io.sluice.routines;

import io.sluice.calendar.TradingDay;
import io.sluice.cases.Case;
import io.sluice.cases.CaseId;
import io.sluice.cases.CaseKind;
import io.sluice.cases.CloseCase;
import io.sluice.cases.OpenCase;
import io.sluice.decision.Rejection;
import io.sluice.engine.Node;
import io.sluice.jobs.Routine;
import io.sluice.payouts.MerchantCheck;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Runs the merchants' reconciliation check for each day, at 02:00 on the next. */
record NightlyMerchantCheck(Node node) implements Routine {
    private static final Duration DUE_AFTER = Duration.ofHours(26);
    private static final Duration RETRY = Duration.ofHours(1);

    @Override
    public String name() {
        return "check merchants";
    }

    /** The cursor is the first day that has not been checked. */
    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant now = node.clock().instant();
        LocalDate day = cursor == null ? TradingDay.dateAt(now) : LocalDate.parse(cursor);
        if (now.isBefore(due(day))) {
            return Mono.just(new Next(due(day), day.toString()));
        }
        CaseKind kind = CaseKind.STATEMENT_MISSING;
        CaseId missing = CaseId.of(kind, "merchants:" + day);
        return new MerchantCheck(node)
                .run(day)
                .then(node.engine().submit(new CloseCase(missing, "The check has now run.")))
                .thenReturn(new Next(due(day.plusDays(1)), day.plusDays(1).toString()))
                .onErrorResume(
                        Rejection.class,
                        failure -> node.engine()
                                .submit(new OpenCase(
                                        missing,
                                        Case.Finding.of(
                                                kind,
                                                "The merchants' check of " + day + " has not run. "
                                                        + failure.getMessage())))
                                .thenReturn(new Next(now.plus(RETRY), day.toString())));
    }

    private static Instant due(LocalDate day) {
        return TradingDay.beginningOf(day).plus(DUE_AFTER);
    }
}
