/** Money that leaves: start at {@link io.sluice.withdrawal.Withdrawal}, whose table is the whole life of a withdrawal. */
@NullMarked
package io.sluice.withdrawal;

import org.jspecify.annotations.NullMarked;
