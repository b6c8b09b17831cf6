package io.sluice.routines;

import io.sluice.backoffice.books.ClientMoney;
import io.sluice.jobs.Routine;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.cases.Case;
import io.sluice.rules.cases.CaseId;
import io.sluice.rules.cases.CaseKind;
import io.sluice.rules.cases.FinanceTrouble;
import io.sluice.rules.cases.ReportFinding;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Message;
import io.sluice.runtime.engine.Engine;
import io.sluice.storage.sql.Database;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Mono;

/** Checks client money as each day ends, and opens a P0 case for each currency that is short. The breach has happened, so only a person closes it. */
record WatchClientMoney(Engine engine, Database database, InstantSource clock, Set<String> segregated)
        implements Routine {
    /** What was decided just before midnight has been committed by then. */
    private static final Duration AFTER_MIDNIGHT = Duration.ofSeconds(15);

    @Override
    public String name() {
        return "watch client money";
    }

    /** The cursor is the first day that has not been checked. */
    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant now = clock.instant();
        LocalDate day = DayCursor.firstUndone(cursor, TradingDay.dateAt(now));
        if (now.isBefore(due(day))) {
            return Mono.just(next(day));
        }
        // A firm that has marked no channel has not said where it keeps client money.
        Mono<List<ClientMoney>> report =
                segregated.isEmpty() ? Mono.empty() : ClientMoney.on(database.readers(), day, segregated);
        return report.flatMapIterable(rows -> rows)
                .filter(money -> money.shortfall().signum() > 0)
                .concatMap(money -> engine.submit(outcome(day, money)))
                .then(Mono.just(next(day.plusDays(1))));
    }

    private static Command<CaseId> outcome(LocalDate day, ClientMoney money) {
        CaseKind kind = CaseKind.CLIENT_MONEY_SHORTFALL;
        CaseId id = CaseId.of(kind, money.ccy().code());

        Function<BigDecimal, String> written = amount -> amount.toPlainString() + " " + money.ccy();
        Message summary = FinanceTrouble.CLIENT_MONEY_SHORT.with(
                day,
                written.apply(money.shortfall()),
                written.apply(money.segregated()),
                written.apply(money.required()));
        return new ReportFinding(id, new Case.Finding(kind, kind.priority(), summary, null, null, null));
    }

    private static Next next(LocalDate day) {
        return new Next(due(day), day.toString());
    }

    private static Instant due(LocalDate day) {
        return TradingDay.beginningOf(day.plusDays(1)).plus(AFTER_MIDNIGHT);
    }
}
