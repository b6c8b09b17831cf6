/** Money that enters or leaves through a bank. */
@NullMarked
package io.sluice.rules.cash;

import org.jspecify.annotations.NullMarked;
