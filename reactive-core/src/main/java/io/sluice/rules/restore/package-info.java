/** Keeps a payment that the database has forgotten from being made again: when a channel may resume, and which requests wait. */
@NullMarked
package io.sluice.rules.restore;

import org.jspecify.annotations.NullMarked;
