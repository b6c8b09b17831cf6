/** The secrets that the database does not hold, and what is done with them. */
@NullMarked
package io.sluice.keys;

import org.jspecify.annotations.NullMarked;
