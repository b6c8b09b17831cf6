package io.sluice.rules.procedure;

import io.sluice.rules.kernel.Effect;
import io.sluice.rules.review.ReviewId;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One change to a Procedure.
 *
 * @param from null for its creation; the same as {@code to} when something other than the state changed
 */
public record Flow(
        long procedureId,
        int version,
        @Nullable State from,
        State to,
        String operator,
        @Nullable String remark,
        @Nullable ReviewId reviewId,
        Reason.@Nullable Code reasonCode,
        @Nullable Attention attention,
        Instant createdAt)
        implements Effect {}
