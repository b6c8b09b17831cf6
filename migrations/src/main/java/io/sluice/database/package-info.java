/** Where the database is, its schema, and a PostgreSQL server that runs from a folder. */
@NullMarked
package io.sluice.database;

import org.jspecify.annotations.NullMarked;
