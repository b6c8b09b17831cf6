package io.sluice.testing;

import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.OffsetDateTime;

/** Business time that stands still until a test moves it. It starts on a Monday morning on which every market trades. */
public final class TestClock implements InstantSource {
    private volatile Instant now =
            OffsetDateTime.parse("2027-03-01T10:00:00+08:00").toInstant();

    @Override
    public Instant instant() {
        return now;
    }

    public synchronized void advance(Duration time) {
        now = now.plus(time);
    }
}
