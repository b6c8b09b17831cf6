/** What every Procedure has: a voucher, a state machine, Flows and people's actions. Each kind has a package of its own, with its table of states. */
@NullMarked
package io.sluice.rules.procedure;

import org.jspecify.annotations.NullMarked;
