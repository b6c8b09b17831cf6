/** Splits: an order's amount divided among participants by a versioned rule, on the ledger or through a provider. */
@NullMarked
package io.sluice.rules.payments.split;

import org.jspecify.annotations.NullMarked;
