/** Which days each market trades, and when each day begins and ends. */
@NullMarked
package io.sluice.rules.calendar;

import org.jspecify.annotations.NullMarked;
