/** Money that arrives, whether it is reported or pulled: start at {@link io.sluice.deposit.Deposit}. */
@NullMarked
package io.sluice.deposit;

import org.jspecify.annotations.NullMarked;
