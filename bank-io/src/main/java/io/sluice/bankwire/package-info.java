/** What Sluice's own bank protocols have in common: the messages, their codes, and what each means to Sluice. */
@NullMarked
package io.sluice.bankwire;

import org.jspecify.annotations.NullMarked;
