/** The second room: PostgreSQL, and how records are kept in it. */
@NullMarked
package io.sluice.storage;

import org.jspecify.annotations.NullMarked;
