/** Accounts, their postings, and customers' bank accounts. */
@NullMarked
package io.sluice.api.accounts;

import org.jspecify.annotations.NullMarked;
