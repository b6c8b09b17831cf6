/** Committed changes in one order with no gaps. The same order is the audit chain. */
@NullMarked
package io.sluice.runtime.feed;

import org.jspecify.annotations.NullMarked;
