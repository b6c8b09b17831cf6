/** Reads banks' statement files: camt.053, MT940, CSV and xlsx. */
@NullMarked
package io.sluice.statement;

import org.jspecify.annotations.NullMarked;
