/** Withdrawals, deposits, payment files, and banks' callbacks. */
@NullMarked
package io.sluice.api.cash;

import org.jspecify.annotations.NullMarked;
