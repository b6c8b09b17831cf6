/** Reads the exchange calendars that admins upload. */
@NullMarked
package io.sluice.calendarfile;

import org.jspecify.annotations.NullMarked;
