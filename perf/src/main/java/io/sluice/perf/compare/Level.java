package io.sluice.perf.compare;

/** How much of the path a withdrawal takes. */
enum Level {
    /** In process, with a bank that answers at once. */
    ENGINE,
    /** An authenticated request that waits for the end, with the simulated bank over HTTP. */
    HTTP
}
