package io.sluice.rules.review;

import io.sluice.rules.kernel.Key;
import java.util.UUID;

/** Names a review. */
public record ReviewId(UUID value) implements Key<Review> {
    @Override
    public String toString() {
        return value.toString();
    }
}
