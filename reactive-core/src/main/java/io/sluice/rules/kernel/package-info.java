/** The frame of every rule: a {@link io.sluice.rules.kernel.Command} reads facts and the time through a {@link io.sluice.rules.kernel.Decision}, and is either rejected or leaves changes. Nothing here does I/O. */
@NullMarked
package io.sluice.rules.kernel;

import org.jspecify.annotations.NullMarked;
