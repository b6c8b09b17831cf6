/** Server-sent events. A node reads the feed once and encodes each event once, however many clients listen. */
@NullMarked
package io.sluice.events;

import org.jspecify.annotations.NullMarked;
