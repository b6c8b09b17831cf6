/** Holds statements against the books with set-based SQL, and keeps the differences and their cases in step. */
@NullMarked
package io.sluice.backoffice.matching;

import org.jspecify.annotations.NullMarked;
