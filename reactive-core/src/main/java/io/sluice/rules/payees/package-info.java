/** Retiring and correcting bank accounts, and what that does to the payments that are under way. */
@NullMarked
package io.sluice.rules.payees;

import org.jspecify.annotations.NullMarked;
