/** Sluice against its simulated banks over real sockets: speed, waiting, a bank that hangs, and connections that are cut. */
@NullMarked
package io.sluice.perf.banks;

import org.jspecify.annotations.NullMarked;
