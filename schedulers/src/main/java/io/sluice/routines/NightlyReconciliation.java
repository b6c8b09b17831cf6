package io.sluice.routines;

import io.sluice.backoffice.matching.Reconciler;
import io.sluice.backoffice.matching.Reconciliation;
import io.sluice.backoffice.matching.ReconciliationTable;
import io.sluice.backoffice.matching.Spool;
import io.sluice.channel.ChannelConfig;
import io.sluice.channel.StatementSource;
import io.sluice.decision.Rejection;
import io.sluice.jobs.Routine;
import io.sluice.rules.calendar.TradingDay;
import io.sluice.rules.kernel.Actor;
import io.sluice.rules.reconciliation.ChannelCases;
import io.sluice.storage.sql.Statements;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.format.DateTimeParseException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;

/**
 * Fetches and reconciles a channel's statement of each day, at 02:00 on the next. One that does not come is a case, and
 * is asked for again every hour.
 *
 * @param source null for a channel whose statements people upload
 * @param dueAt the time of day by which yesterday's statement must be there
 */
record NightlyReconciliation(
        Reconciler reconciler, @Nullable StatementSource source, LocalTime dueAt) implements Routine {
    private static final Duration RETRY = Duration.ofHours(1);
    private static final Duration SILENCE = Duration.ofMinutes(1);
    private static final int RETRY_DAYS = 7;

    /** Empty for a channel that has no statements to fetch, and no time by which they must be uploaded. */
    static Optional<Routine> of(Reconciler reconciler, Optional<StatementSource> source) {
        return dueAt(reconciler.channel(), source.isPresent() ? "02:00" : "")
                .map(time -> new NightlyReconciliation(reconciler, source.orElse(null), time));
    }

    static Optional<LocalTime> dueAt(ChannelConfig channel, String usual) {
        return channel.get("statement-due", usual, text -> {
            try {
                return Optional.of(text).filter(time -> !time.isEmpty()).map(LocalTime::parse);
            } catch (DateTimeParseException e) {
                throw new IllegalArgumentException("must be a time such as \"09:30\"", e);
            }
        });
    }

    @Override
    public String name() {
        return "reconcile " + channel();
    }

    /** The cursor is the first day that may still lack its statement. */
    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant now = reconciler.clock().instant();
        LocalDate today = TradingDay.dateAt(now);
        LocalDate first = DayCursor.firstUndone(cursor, today);
        LocalDate notYetDue =
                Collections.max(List.of(first, today.minusDays(now.isBefore(due(today.minusDays(1))) ? 1 : 0)));
        return Flux.fromStream(first.datesUntil(notYetDue))
                .concatMap(day -> arrived(day).filter(arrived -> !arrived).map(missing -> day))
                .filter(day -> day.plusDays(RETRY_DAYS).isAfter(today))
                .reduce((earliest, later) -> earliest)
                .map(missing -> new Next(Collections.min(List.of(now.plus(RETRY), due(notYetDue))), missing.toString()))
                .defaultIfEmpty(new Next(due(notYetDue), notYetDue.toString()));
    }

    private Mono<Boolean> arrived(LocalDate day) {
        Statements database = reconciler.database().readers();
        Instant dayEnd = day.plusDays(1).atStartOfDay(TradingDay.HONG_KONG).toInstant();
        return ReconciliationTable.doneSince(database, channel(), day, dayEnd).flatMap(done -> {
            if (done) {
                return ReconciliationTable.lacking(database, channel(), day)
                        .flatMap(currencies -> currencies.isEmpty()
                                ? Mono.just(true)
                                : source != null
                                        ? fetch(source, day)
                                        : missing(day, "no upload has its " + String.join(" or ", currencies) + "."));
            }
            return source != null
                    ? fetch(source, day)
                    : ReconciliationTable.moved(database, channel(), day)
                            .flatMap(moved -> moved ? missing(day, "nobody has uploaded it.") : Mono.just(true));
        });
    }

    private Mono<Boolean> fetch(StatementSource bank, LocalDate day) {
        var request = new Reconciliation.Request(channel(), day, day, Actor.SYSTEM.name());
        return Spool.of(Flux.defer(() -> bank.statement(day)).transformDeferred(Fetches.eachWithin(SILENCE)))
                .transformDeferred(Fetches.retried(name()))
                .flatMap(file -> reconciler.reconcile(file, request, id -> {}))
                .thenReturn(true)
                // Only Sluice's own refusals are known to hold no account number.
                .onErrorResume(failure -> missing(
                        day,
                        failure instanceof Rejection
                                ? String.valueOf(failure.getMessage())
                                : "fetching it failed (" + failure.getClass().getSimpleName() + ")."));
    }

    private Mono<Boolean> missing(LocalDate day, String why) {
        return reconciler
                .engine()
                .submit(ChannelCases.missing(channel(), day, why))
                .thenReturn(false);
    }

    private Instant due(LocalDate day) {
        return day.plusDays(1).atTime(dueAt).atZone(TradingDay.HONG_KONG).toInstant();
    }

    private String channel() {
        return reconciler.channel().name();
    }
}
