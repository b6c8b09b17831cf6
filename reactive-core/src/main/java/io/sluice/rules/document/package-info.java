/** Small records that are read and written whole: split rules, authorisations, settlement schedules and payouts. */
@NullMarked
package io.sluice.rules.document;

import org.jspecify.annotations.NullMarked;
