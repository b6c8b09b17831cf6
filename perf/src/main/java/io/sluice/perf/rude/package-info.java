/** Callers who send too much, too slowly or not all of it, and who do not read their answers. */
@NullMarked
package io.sluice.perf.rude;

import org.jspecify.annotations.NullMarked;
