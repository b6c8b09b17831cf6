/** The one write path: queue, load, decide, commit, answer. Start at {@link io.sluice.runtime.engine.Engine}. */
@NullMarked
package io.sluice.runtime.engine;

import org.jspecify.annotations.NullMarked;
