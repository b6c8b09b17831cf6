/** The interface between Sluice and a bank. To add a bank, implement {@link io.sluice.channel.Channel}. */
@NullMarked
package io.sluice.channel;

import org.jspecify.annotations.NullMarked;
