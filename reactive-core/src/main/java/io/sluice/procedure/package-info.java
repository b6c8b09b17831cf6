/** What every Procedure has: a voucher, a state machine, Flows, operators' actions and dealings with its bank. Each kind of Procedure has a package of its own, with its table of states. */
@NullMarked
package io.sluice.procedure;

import org.jspecify.annotations.NullMarked;
