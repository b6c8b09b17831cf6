/** The SM2 socket as both of its ends use it: signed frames of many messages, over mutual TLS. */
@NullMarked
package io.sluice.frames;

import org.jspecify.annotations.NullMarked;
