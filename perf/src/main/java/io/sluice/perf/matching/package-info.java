/** Matches a day of labelled credits to a million accounts. */
@NullMarked
package io.sluice.perf.matching;

import org.jspecify.annotations.NullMarked;
