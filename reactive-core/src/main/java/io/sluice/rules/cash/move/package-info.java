/** Moves between the firm's own bank accounts. */
@NullMarked
package io.sluice.rules.cash.move;

import org.jspecify.annotations.NullMarked;
