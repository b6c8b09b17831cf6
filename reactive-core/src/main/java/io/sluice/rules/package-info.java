/** The first room: plain Java that decides, with no Spring, Reactor, SQL, clock or randomness. */
@NullMarked
package io.sluice.rules;

import org.jspecify.annotations.NullMarked;
