/** How long {@code sluice verify} takes over a large database, and how much room a withdrawal takes in it. */
@NullMarked
package io.sluice.perf.verify;

import org.jspecify.annotations.NullMarked;
