/** Customers' bank accounts, and the mandates under which a bank lets Sluice use them. */
@NullMarked
package io.sluice.rules.mandates;

import org.jspecify.annotations.NullMarked;
