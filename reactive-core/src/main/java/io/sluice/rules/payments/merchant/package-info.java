/** Merchant settlement: what has matured, less refunds, paid out on a schedule as one withdrawal. */
@NullMarked
package io.sluice.rules.payments.merchant;

import org.jspecify.annotations.NullMarked;
