/** Reads a bank's status reports on payment files, as ISO 20022 pain.002. */
@NullMarked
package io.sluice.pain002;

import org.jspecify.annotations.NullMarked;
