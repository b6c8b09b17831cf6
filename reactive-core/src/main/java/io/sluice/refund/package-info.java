/** Refunds of transfers and splits. */
@NullMarked
package io.sluice.refund;

import org.jspecify.annotations.NullMarked;
