/** Gatling suites that can be pointed at any deployment. Arrivals are open: a slow answer delays no later request. */
@NullMarked
package io.sluice.perf.gatling;

import org.jspecify.annotations.NullMarked;
