/** How soon thousands of listeners hear of a commit. */
@NullMarked
package io.sluice.perf.fanout;

import org.jspecify.annotations.NullMarked;
