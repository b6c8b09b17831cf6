/** Accounts and the double-entry ledger that moves their money. */
@NullMarked
package io.sluice.rules.ledger;

import org.jspecify.annotations.NullMarked;
