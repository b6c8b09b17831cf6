/** The tables: one class for each, which knows its columns and its SQL. {@link io.sluice.storage.store.Loader} and {@link io.sluice.storage.store.Writer} move a whole batch's facts in and out. */
@NullMarked
package io.sluice.storage.store;

import org.jspecify.annotations.NullMarked;
