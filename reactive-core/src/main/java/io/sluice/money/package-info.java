/** Exact amounts of money. */
@NullMarked
package io.sluice.money;

import org.jspecify.annotations.NullMarked;
