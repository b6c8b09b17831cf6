/** A secret key, as bank adapters and Sluice itself use one. */
@NullMarked
package io.sluice.keys;

import org.jspecify.annotations.NullMarked;
