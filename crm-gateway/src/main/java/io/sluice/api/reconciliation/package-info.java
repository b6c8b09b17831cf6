/** Statements and their differences. */
@NullMarked
package io.sluice.api.reconciliation;

import org.jspecify.annotations.NullMarked;
