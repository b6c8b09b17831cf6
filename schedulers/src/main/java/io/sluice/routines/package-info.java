/** The recurring work of every deployment. */
@NullMarked
package io.sluice.routines;

import org.jspecify.annotations.NullMarked;
