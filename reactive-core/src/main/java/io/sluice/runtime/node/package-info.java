/** Puts the parts of one Sluice process together. */
@NullMarked
package io.sluice.runtime.node;

import org.jspecify.annotations.NullMarked;
