/** Rate limits on HTTP requests, for each caller and each account. */
@NullMarked
package io.sluice.limits;

import org.jspecify.annotations.NullMarked;
