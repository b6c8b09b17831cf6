/** The trial balance, and exports. */
@NullMarked
package io.sluice.api.books;

import org.jspecify.annotations.NullMarked;
