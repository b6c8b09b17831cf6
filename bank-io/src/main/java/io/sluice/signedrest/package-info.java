/** Signed JSON over HTTP, which the {@code airstar} and {@code edda} kinds of channel share. */
@NullMarked
package io.sluice.signedrest;

import org.jspecify.annotations.NullMarked;
