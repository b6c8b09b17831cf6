/** The one write path: queue, load, decide, commit, answer. Start at {@link io.sluice.engine.Engine}. */
@NullMarked
package io.sluice.engine;

import org.jspecify.annotations.NullMarked;
