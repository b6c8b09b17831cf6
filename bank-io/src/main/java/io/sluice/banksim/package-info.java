/** The simulated banks: stand-ins that speak the real protocols over real sockets, and keep their own books on disk. */
@NullMarked
package io.sluice.banksim;

import org.jspecify.annotations.NullMarked;
