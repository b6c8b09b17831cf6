package io.sluice.jobs;

import java.time.Instant;
import java.time.InstantSource;

/** The earliest business time at which some jobs are known to be due. Until then, nobody need ask the database for them. */
final class Alarm {
    private final InstantSource clock;
    private Instant earliest = Instant.MIN;

    /** It rings at first, since nothing is known yet. */
    Alarm(InstantSource clock) {
        this.clock = clock;
    }

    /** An earlier time stands. */
    synchronized void setFor(Instant time) {
        if (time.isBefore(earliest)) {
            earliest = time;
        }
    }

    void ring() {
        setFor(Instant.MIN);
    }

    synchronized boolean ringing() {
        return !earliest.isAfter(clock.instant());
    }

    /** Returns whether it was ringing. Call it before asking for the jobs, so that what is set meanwhile stands. */
    synchronized boolean silence() {
        boolean rang = ringing();
        if (rang) {
            earliest = Instant.MAX;
        }
        return rang;
    }
}
