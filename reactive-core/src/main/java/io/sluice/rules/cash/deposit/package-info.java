/** Money that arrives, whether it is reported or pulled: start at {@link io.sluice.rules.cash.deposit.Deposit}. */
@NullMarked
package io.sluice.rules.cash.deposit;

import org.jspecify.annotations.NullMarked;
