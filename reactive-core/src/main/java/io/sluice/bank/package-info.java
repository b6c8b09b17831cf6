/** What a bank can say, and what the rules need to know of its channel. Bank adapters import these. */
@NullMarked
package io.sluice.bank;

import org.jspecify.annotations.NullMarked;
