/** Configuration, and the wiring of one running node. */
@NullMarked
package io.sluice.server;

import org.jspecify.annotations.NullMarked;
