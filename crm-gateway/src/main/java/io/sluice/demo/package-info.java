/** Everything in one go, on loopback: an embedded PostgreSQL, simulated banks, a movable clock, staff and a little traffic. */
@NullMarked
package io.sluice.demo;

import org.jspecify.annotations.NullMarked;
