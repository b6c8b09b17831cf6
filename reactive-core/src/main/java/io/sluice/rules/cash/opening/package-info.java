/** What a firm brings with it when it moves in: balances, holds, and keys that are already used. */
@NullMarked
package io.sluice.rules.cash.opening;

import org.jspecify.annotations.NullMarked;
