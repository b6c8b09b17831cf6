package io.sluice.http;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** In an answer, the name that a subject went by at a moment, or null if no token of theirs has shown one. */
public record DisplayName(@Nullable String subject, Instant at) {
    public static DisplayName latest(@Nullable String subject) {
        return new DisplayName(subject, Instant.MAX);
    }
}
