/** Measures reconciliation and moving in, through a demo's own API. */
@NullMarked
package io.sluice.perf.monthend;

import org.jspecify.annotations.NullMarked;
