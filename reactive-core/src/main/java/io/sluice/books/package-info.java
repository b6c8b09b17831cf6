/** Month end: the ledger as it stood at the end of any Hong Kong day. */
@NullMarked
package io.sluice.books;

import org.jspecify.annotations.NullMarked;
