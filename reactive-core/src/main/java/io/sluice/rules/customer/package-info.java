/** What a customer is told about their money. */
@NullMarked
package io.sluice.rules.customer;

import org.jspecify.annotations.NullMarked;
