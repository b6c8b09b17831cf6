/** The frame of every rule: a {@link io.sluice.decision.Command} reads facts and the time through a {@link io.sluice.decision.Decision}, and is either rejected or leaves changes. Nothing here does I/O. */
@NullMarked
package io.sluice.decision;

import org.jspecify.annotations.NullMarked;
