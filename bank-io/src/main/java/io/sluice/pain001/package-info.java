/** Writes payment files as ISO 20022 {@code pain.001}, which most banks take. */
@NullMarked
package io.sluice.pain001;

import org.jspecify.annotations.NullMarked;
