/** What it costs that funds are outside. */
@NullMarked
package io.sluice.perf.funds;

import org.jspecify.annotations.NullMarked;
