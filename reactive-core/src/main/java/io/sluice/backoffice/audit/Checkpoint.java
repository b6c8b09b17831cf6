package io.sluice.backoffice.audit;

import io.sluice.runtime.feed.FeedHead;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The database as a clean check saw it. Its sums are rows of their own, which {@link CheckpointTable} seals with it.
 *
 * @param id random, so that nobody can store rows under it beforehand and have them sealed
 * @param unsequenced the batches that it includes although they had no position yet
 * @param highest the highest key of each part of history. Whatever lies above is new.
 * @param turn null in the archive's edge
 */
public record Checkpoint(
        UUID id,
        Instant madeAt,
        FeedHead head,
        List<Long> unsequenced,
        Map<Part, Long> highest,
        @Nullable Turn turn) {

    long highest(Part part) {
        return highest.getOrDefault(part, 0L);
    }
}
