package io.sluice.routines;

import io.sluice.backoffice.payouts.SettlementRun;
import io.sluice.decision.Rejection;
import io.sluice.jobs.Routine;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.payments.merchant.Payout;
import io.sluice.rules.payments.merchant.ReplanSchedule;
import io.sluice.rules.payments.merchant.Schedule;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.CurrentSettings;
import io.sluice.storage.store.DocumentTable;
import io.sluice.storage.store.JobTable;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import reactor.core.publisher.Mono;

/** Runs the merchants' schedules that are due. */
record SettleMerchants(Engine engine, Database database, InstantSource clock, CurrentSettings currentSettings)
        implements Routine {
    private static final Logger LOG = LoggerFactory.getLogger(SettleMerchants.class);
    private static final Duration EVERY = Duration.ofSeconds(30);
    private static final int AT_ONCE = 500;

    /** Each holds up to three of the readers' connections. */
    private static final int SIDE_BY_SIDE = 2;

    @Override
    public String name() {
        return "settle merchants";
    }

    /** The cursor is the time of the last run. */
    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant now = clock.instant();
        boolean clockSetBack = cursor != null && Instant.parse(cursor).isAfter(now.plus(JobTable.CLOCK_SKEW));
        return (clockSetBack ? replan(Instant.parse(cursor)) : Mono.empty())
                .then(DocumentTable.due(database.readers(), Schedule.class, now, AT_ONCE))
                .flatMapIterable(due -> due)
                .flatMap(this::settle, SIDE_BY_SIDE)
                .count()
                .map(done -> new Next(done > 0 ? now : now.plus(EVERY), now.toString()));
    }

    /** Each schedule that ran by the wrong clock has its next run at most some holidays after that clock's last time. */
    private Mono<Void> replan(Instant lastRun) {
        return DocumentTable.due(
                        database.readers(), Schedule.class, lastRun.plus(Duration.ofDays(366)), Integer.MAX_VALUE)
                .flatMapIterable(schedules -> schedules)
                .flatMap(schedule -> engine.submit(new ReplanSchedule(schedule.accountId())))
                .then();
    }

    /** One merchant's trouble holds up no other. Its schedule stays due. */
    private Mono<?> settle(Schedule schedule) {
        return new SettlementRun(engine, database, clock, currentSettings)
                .run(schedule, Actor.SYSTEM)
                .onErrorResume(failure -> {
                    LOG.warn(
                            "Settling account {} failed, and will be tried again: {}",
                            schedule.accountId(),
                            failure.toString());
                    boolean passing = failure instanceof Rejection;
                    return passing
                            ? Mono.empty()
                            : engine.submit(Payout.unpaid(
                                            schedule.accountId(),
                                            "The merchant's settlement run has failed, and is being tried again."))
                                    .then(Mono.empty());
                });
    }
}
