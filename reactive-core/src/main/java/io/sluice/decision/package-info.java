/** {@link io.sluice.decision.Rejection} alone. A bank adapter's callbacks refuse a request with it, so it keeps this name. */
@NullMarked
package io.sluice.decision;

import org.jspecify.annotations.NullMarked;
