/** Adds up merchants' lines from their postings, runs their schedules, and checks payouts and a provider's splits. */
@NullMarked
package io.sluice.backoffice.payouts;

import org.jspecify.annotations.NullMarked;
