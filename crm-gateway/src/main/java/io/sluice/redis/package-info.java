/** Redis: counters that all nodes share, and wake-ups between them. Nothing that matters is kept there. */
@NullMarked
package io.sluice.redis;

import org.jspecify.annotations.NullMarked;
