/** Journals: several movements against house accounts that all happen or none, such as an exchange or a dividend run. */
@NullMarked
package io.sluice.rules.payments.journal;

import org.jspecify.annotations.NullMarked;
