package io.sluice.perf.compare;

/** How much of the path a withdrawal takes, and in what company. */
enum Level {
    /** In process, with a bank that answers at once. */
    ENGINE,
    /** An authenticated request that waits for the end, with the simulated bank over HTTP. */
    HTTP,
    /** As {@link #ENGINE}, with one request at a time. */
    ALONE,
    /** As {@link #ALONE}, with a millisecond added to each round trip to the database. */
    DISTANT
}
