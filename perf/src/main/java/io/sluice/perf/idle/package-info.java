/** What a node asks of its database while nothing happens. */
@NullMarked
package io.sluice.perf.idle;

import org.jspecify.annotations.NullMarked;
