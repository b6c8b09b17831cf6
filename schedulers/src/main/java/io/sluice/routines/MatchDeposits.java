package io.sluice.routines;

import io.sluice.backoffice.matching.NameIndex;
import io.sluice.backoffice.matching.WaitingCredits;
import io.sluice.jobs.Routine;
import io.sluice.rules.cash.notice.DepositNotice;
import io.sluice.rules.cash.notice.ExpireNotice;
import io.sluice.runtime.engine.Engine;
import io.sluice.runtime.engine.Lookout;
import io.sluice.storage.sql.Cells;
import io.sluice.storage.sql.ColumnArray;
import io.sluice.storage.sql.Database;
import io.sluice.storage.store.DocumentTable;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import reactor.core.publisher.Flux;
import reactor.core.publisher.Mono;
import reactor.core.scheduler.Schedulers;

/** Expires notices, enters new names in the index, and has the waiting credits looked at again when there is news for them. */
record MatchDeposits(Engine engine, Database database, InstantSource clock, List<WaitingCredits> channels)
        implements Routine {
    private static final Duration EVERY = Duration.ofSeconds(1);
    private static final Duration EVERY_WITH_NO_CHANNEL = Duration.ofSeconds(10);

    /** Nothing announces a new bank account or alias, so every credit is looked at this often anyway. */
    private static final Duration SWEEP_EVERY = Duration.ofMinutes(1);

    private static final int AT_ONCE = 5000;

    private record Due(long id, long notice) {}

    @Override
    public String name() {
        return "match deposits";
    }

    /** Any document that is due counts, since the index does not tell notices from the few others. */
    @Override
    public Optional<String> workDue() {
        return Optional.of("""
                SELECT least((%s), (%s), (SELECT min(due_at) FROM document),
                             coalesce(job.cursor::timestamptz + interval '%d seconds', 'epoch'))""".formatted(
                        Lookout.dueIfAny("SELECT FROM name_due"),
                        Lookout.dueIfAny("SELECT FROM match_due"),
                        SWEEP_EVERY.toSeconds()));
    }

    /** The cursor is the time of the last sweep. */
    @Override
    public Mono<Next> run(@Nullable String cursor) {
        Instant now = clock.instant();
        boolean sweep = cursor == null
                || Duration.between(Instant.parse(cursor), now).abs().compareTo(SWEEP_EVERY) >= 0;
        Instant later = now.plus(channels.isEmpty() ? EVERY_WITH_NO_CHANNEL : EVERY);
        Mono<Boolean> moreNames =
                Mono.fromSupplier(new NameIndex(database)::enterSome).subscribeOn(Schedulers.boundedElastic());
        return Mono.zip(expire(now), moreNames, Boolean::logicalOr)
                .flatMap(more -> lookAgain(sweep)
                        .map(done -> new Next(more ? now : later, sweep && done ? now.toString() : cursor)));
    }

    /** Returns whether more may be due. */
    private Mono<Boolean> expire(Instant now) {
        return DocumentTable.due(database.readers(), DepositNotice.class, now, AT_ONCE)
                .flatMapIterable(due -> due)
                .flatMap(notice -> engine.submit(new ExpireNotice(notice.id())))
                .count()
                .map(expired -> expired == AT_ONCE);
    }

    /** Returns whether every channel has been looked at. */
    private Mono<Boolean> lookAgain(boolean sweep) {
        return database.background()
                .query(
                        "SELECT id, notice FROM match_due ORDER BY id LIMIT " + AT_ONCE,
                        Cells.reading(cells -> new Due(cells.int8(), cells.int8())))
                .filter(due -> sweep || !due.isEmpty())
                .flatMap(due -> {
                    long first = sweep
                            ? 0
                            : due.stream().mapToLong(Due::notice).min().orElseThrow();
                    return Flux.fromIterable(channels)
                            .concatMap(channel -> channel.lookAgain(first))
                            .reduce(true, Boolean::logicalAnd)
                            .delayUntil(done -> done ? forget(due) : Mono.empty());
                })
                .defaultIfEmpty(true);
    }

    private Mono<Long> forget(List<Due> due) {
        return database.background()
                .execute("DELETE FROM match_due WHERE id = ANY($1)", ColumnArray.int8(due, Due::id));
    }
}
