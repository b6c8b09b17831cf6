/** Paying many manual withdrawals with one file that an operator gives to the bank. */
@NullMarked
package io.sluice.rules.cash.paymentfile;

import org.jspecify.annotations.NullMarked;
