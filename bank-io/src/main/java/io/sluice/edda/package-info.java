/** The {@code edda} kind of channel: direct debits over signed REST, polled and called back. */
@NullMarked
package io.sluice.edda;

import org.jspecify.annotations.NullMarked;
