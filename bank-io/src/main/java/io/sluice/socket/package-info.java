/** The {@code cmb} and {@code minsheng} kinds of channel: one long-lived SM2 socket each, on which the bank pushes. */
@NullMarked
package io.sluice.socket;

import org.jspecify.annotations.NullMarked;
