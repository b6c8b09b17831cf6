/** Turns configuration into open channels, each behind its own breaker, bulkhead and rate limit. */
@NullMarked
package io.sluice.lines;

import org.jspecify.annotations.NullMarked;
