/** Talking to PostgreSQL over R2DBC: connections, statements, and sending many rows as one array per column. */
@NullMarked
package io.sluice.storage.sql;

import org.jspecify.annotations.NullMarked;
