/**
 * One withdrawal, made by Sluice and by its peers with the same rules, tables and rows. {@link
 * io.sluice.perf.compare.Compare} runs the rounds, and each round is a {@link io.sluice.perf.compare.Heat}.
 */
@NullMarked
package io.sluice.perf.compare;

import org.jspecify.annotations.NullMarked;
