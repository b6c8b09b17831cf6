/** Archive files, the tables that list them, and putting their Procedures back into the database. */
@NullMarked
package io.sluice.storage.archive;

import org.jspecify.annotations.NullMarked;
