/** A deployment as separate processes on loopback, for suites that use Sluice from outside. */
@NullMarked
package io.sluice.perf.cluster;

import org.jspecify.annotations.NullMarked;
