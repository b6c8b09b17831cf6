/** Reads CSV and xlsx as people save them, and refuses what could mean two things. */
@NullMarked
package io.sluice.table;

import org.jspecify.annotations.NullMarked;
