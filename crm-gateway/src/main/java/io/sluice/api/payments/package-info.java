/** Transfers, splits, refunds and merchants' settlement. */
@NullMarked
package io.sluice.api.payments;

import org.jspecify.annotations.NullMarked;
