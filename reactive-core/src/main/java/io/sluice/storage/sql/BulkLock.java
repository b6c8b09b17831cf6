package io.sluice.storage.sql;

import io.sluice.database.DatabaseAddress;
import io.sluice.decision.Rejection;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import reactor.core.publisher.Mono;

/**
 * A lock that one {@link BulkSession} of all the nodes holds at a time. Whoever waits for it holds no thread and no
 * connection meanwhile, so a lock that stays held stops only the work that needs that lock.
 */
public record BulkLock(DatabaseAddress database, String kind, String name) {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(50);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(2);
    private static final Duration PATIENCE = Duration.ofMinutes(5);

    /** What is done under the lock, on a thread that may block. */
    public interface Work<T> {
        T run(BulkSession session) throws IOException;
    }

    /** Does the work if the lock is free now, and is otherwise empty. */
    public <T> Mono<T> ifFree(Work<T> work) {
        return BulkWork.<Optional<T>>run(() -> {
                    try (var session = new BulkSession(database)) {
                        boolean free = session.one(
                                "SELECT pg_try_advisory_lock(hashtext(?), hashtext(?))", Cells::bool, kind, name);
                        return free ? Optional.of(work.run(session)) : Optional.empty();
                    }
                })
                .flatMap(Mono::justOrEmpty);
    }

    /** Does the work once the lock is free. After about five minutes it is refused instead. */
    public <T> Mono<T> whenFree(Work<T> work) {
        return ifFree(work)
                .repeatWhenEmpty(tries -> tries.takeWhile(tried -> tried < PATIENCE.dividedBy(LONGEST_PAUSE))
                        .concatMap(tried -> Mono.delay(
                                Collections.min(List.of(FIRST_PAUSE.multipliedBy(tried + 1), LONGEST_PAUSE)))))
                .switchIfEmpty(Mono.error(
                        () -> Rejection.unavailable("Other work on " + name + " has not ended. Nothing was changed.")));
    }
}
