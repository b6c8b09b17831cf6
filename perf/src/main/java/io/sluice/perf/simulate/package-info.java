/** The long run of the deterministic simulation. */
@NullMarked
package io.sluice.perf.simulate;

import org.jspecify.annotations.NullMarked;
