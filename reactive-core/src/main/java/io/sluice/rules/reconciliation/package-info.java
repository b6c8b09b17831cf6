/** What a bank's statement says, and how it is judged against the books. */
@NullMarked
package io.sluice.rules.reconciliation;

import org.jspecify.annotations.NullMarked;
