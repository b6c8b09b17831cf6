/** Month end: the ledger as it stood at the end of any Hong Kong day. */
@NullMarked
package io.sluice.backoffice.books;

import org.jspecify.annotations.NullMarked;
