/** Finds the owner of a credit that only the bank has told of, and books it. */
@NullMarked
package io.sluice.rules.cash.incoming;

import org.jspecify.annotations.NullMarked;
