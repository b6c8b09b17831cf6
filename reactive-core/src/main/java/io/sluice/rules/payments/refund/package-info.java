/** Refunds of transfers and splits. */
@NullMarked
package io.sluice.rules.payments.refund;

import org.jspecify.annotations.NullMarked;
