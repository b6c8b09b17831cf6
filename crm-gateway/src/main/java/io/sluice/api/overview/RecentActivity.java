package io.sluice.api.overview;

import com.github.benmanes.caffeine.cache.AsyncLoadingCache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.Expiry;
import io.sluice.storage.sql.Database;
import io.sluice.storage.sql.Statements;
import io.sluice.storage.store.ActivityBlock;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import reactor.core.publisher.Mono;

/**
 * Walks back through blocks of Procedures, as far as those whose sums are stored. The older a block is, the longer this
 * node remembers it.
 */
final class RecentActivity {
    /** Five million ids. */
    private static final int MOST_BLOCKS = 500;

    private static final Duration SHORTEST_MEMORY = Duration.ofSeconds(5);
    private static final Duration MEMORY_WHILE_OPEN = Duration.ofMinutes(1);
    private static final Duration MEMORY_ONCE_FINISHED = Duration.ofMinutes(15);

    /**
     * What was created since some time.
     *
     * @param complete false if there was more than can be read, and the oldest is left out
     */
    record Since(List<ActivityBlock.Tally> tallies, boolean complete) {}

    private record Stored(Instant from, long below) {}

    private final Statements database;
    private final InstantSource clock;
    private final AsyncLoadingCache<Long, ActivityBlock> blocks;
    private final AsyncLoadingCache<Stored, List<ActivityBlock.Tally>> stored;

    RecentActivity(Database database, InstantSource clock) {
        this.database = database.readers();
        this.clock = clock;
        blocks = Caffeine.newBuilder()
                .maximumSize(2 * MOST_BLOCKS)
                .expireAfter(Expiry.<Long, ActivityBlock>creating((start, block) -> memory(block)))
                .buildAsync((start, executor) ->
                        ActivityBlock.read(this.database, start).toFuture());
        stored = Caffeine.newBuilder()
                .expireAfterWrite(SHORTEST_MEMORY)
                .buildAsync((wanted, executor) -> ActivityBlock.stored(this.database, wanted.from(), wanted.below())
                        .toFuture());
    }

    Mono<Since> since(Instant from) {
        return ActivityBlock.storedBelow(database)
                .flatMap(below -> Mono.zip(
                        Mono.fromFuture(() -> stored.get(new Stored(from, below)), true),
                        walk(from, below),
                        (older, newer) -> new Since(
                                Stream.concat(older.stream(), newer.tallies().stream())
                                        .toList(),
                                newer.complete())));
    }

    private Mono<Since> walk(Instant from, long storedBelow) {
        Predicate<ActivityBlock> goesOn = block -> block.below() >= Math.max(1, storedBelow)
                && block.lastMinute().map(last -> !last.isBefore(from)).orElse(true);
        return ActivityBlock.highestBelow(database, Long.MAX_VALUE)
                // The newest block is still filling, so it is never remembered.
                .flatMap(newest -> ActivityBlock.read(database, Math.max(storedBelow, ActivityBlock.startOf(newest))))
                .expand(block -> goesOn.test(block)
                        ? Mono.fromFuture(() -> blocks.get(ActivityBlock.startOf(block.below())), true)
                        : Mono.empty())
                .take(MOST_BLOCKS)
                .collectList()
                .map(read -> new Since(
                        read.stream()
                                .flatMap(block -> block.tallies().stream())
                                .filter(tally -> !tally.minute().isBefore(from))
                                .toList(),
                        !goesOn.test(read.get(read.size() - 1))));
    }

    private Duration memory(ActivityBlock block) {
        Duration age = Duration.between(block.lastMinute().orElse(Instant.EPOCH), clock.instant());
        Duration longest = block.finished() ? MEMORY_ONCE_FINISHED : MEMORY_WHILE_OPEN;
        return Collections.min(List.of(longest, Collections.max(List.of(SHORTEST_MEMORY, age.dividedBy(2)))));
    }
}
