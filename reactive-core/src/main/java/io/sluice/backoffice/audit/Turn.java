package io.sluice.backoffice.audit;

import java.time.Instant;
import java.util.Map;

/**
 * One pass through all of history, a {@link Slice} each night. Its end is fixed when it begins, so it ends however fast
 * history grows.
 *
 * @param allCheckedSince every record has been checked at or after this time
 * @param done the last key of each part that it has checked; none before its first night
 */
public record Turn(Instant beganAt, Instant allCheckedSince, Map<Part, Long> done, Map<Part, Long> ends) {
    long end(Part part) {
        return ends.getOrDefault(part, 0L);
    }

    /** The position in the chain up to which it has come. */
    public long position() {
        return done.getOrDefault(Part.CHAIN, 0L);
    }

    public long lastPosition() {
        return end(Part.CHAIN);
    }

    /** Once a slice has been found clean. After the last slice this is the next turn. */
    Turn after(Slice slice, Instant now, Map<Part, Long> highest) {
        boolean finished = slice.through().entrySet().stream().allMatch(part -> part.getValue() >= end(part.getKey()));
        return finished
                ? new Turn(now, done.isEmpty() ? now : beganAt, Map.of(), highest)
                : new Turn(beganAt, allCheckedSince, slice.through(), ends);
    }
}
