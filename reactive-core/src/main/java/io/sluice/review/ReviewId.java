package io.sluice.review;

import io.sluice.decision.Key;
import java.util.UUID;

/** Names a review. */
public record ReviewId(UUID value) implements Key<Review> {
    @Override
    public String toString() {
        return value.toString();
    }
}
