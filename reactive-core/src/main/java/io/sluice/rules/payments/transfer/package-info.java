/** Transfers between accounts: at once or as a hold, against clearing accounts, and under a customer's authorisation. */
@NullMarked
package io.sluice.rules.payments.transfer;

import org.jspecify.annotations.NullMarked;
