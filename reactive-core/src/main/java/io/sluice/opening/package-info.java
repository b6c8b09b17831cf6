/** What a firm brings with it when it moves in: balances, holds, and keys that are already used. */
@NullMarked
package io.sluice.opening;

import org.jspecify.annotations.NullMarked;
