/** What Sluice asks of the firm's asset system, for accounts whose funds are outside, and what it can answer. */
@NullMarked
package io.sluice.rules.funds;

import org.jspecify.annotations.NullMarked;
