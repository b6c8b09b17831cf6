/** Money that moves between accounts, and what transfers and splits share. */
@NullMarked
package io.sluice.rules.payments;

import org.jspecify.annotations.NullMarked;
