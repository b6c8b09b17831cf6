/** The {@code airstar} kind of channel: signed REST and JSON, polled. */
@NullMarked
package io.sluice.airstar;

import org.jspecify.annotations.NullMarked;
