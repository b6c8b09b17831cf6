/** Money that belongs to nobody yet, and the three ways out: {@code allocate}, {@code return_to_payer} and {@code adjustment}. */
@NullMarked
package io.sluice.rules.cash.suspense;

import org.jspecify.annotations.NullMarked;
