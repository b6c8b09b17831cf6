/** The adapter for an outside provider of splits: signed REST, polled, with a list of notices. */
@NullMarked
package io.sluice.splitprovider;

import org.jspecify.annotations.NullMarked;
