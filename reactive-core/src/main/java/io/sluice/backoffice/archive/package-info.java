/** Moves closed periods of history into files, and brings them back. */
@NullMarked
package io.sluice.backoffice.archive;

import org.jspecify.annotations.NullMarked;
