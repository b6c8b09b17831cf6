/** When the bank and the books disagree: one signed amount for each movement, and its one case. */
@NullMarked
package io.sluice.rules.exposure;

import org.jspecify.annotations.NullMarked;
