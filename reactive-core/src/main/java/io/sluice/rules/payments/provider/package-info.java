/** What splits and refunds share when an outside provider carries them out. */
@NullMarked
package io.sluice.rules.payments.provider;

import org.jspecify.annotations.NullMarked;
