/** What spans all records: the overview, search and events. */
@NullMarked
package io.sluice.api.overview;

import org.jspecify.annotations.NullMarked;
