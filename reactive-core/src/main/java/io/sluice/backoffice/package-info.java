/** The fourth room: work on many records at once, away from the write path. */
@NullMarked
package io.sluice.backoffice;

import org.jspecify.annotations.NullMarked;
