/** Money that leaves: start at {@link io.sluice.rules.cash.withdrawal.Withdrawal}, whose table is the whole life of a withdrawal. */
@NullMarked
package io.sluice.rules.cash.withdrawal;

import org.jspecify.annotations.NullMarked;
