/** A Procedure's dialogue with its bank: when to call, and what to make of each answer. */
@NullMarked
package io.sluice.rules.procedure.bank;

import org.jspecify.annotations.NullMarked;
