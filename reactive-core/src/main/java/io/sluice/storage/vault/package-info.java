/** The keys that the database does not hold, and the encryption of bank account numbers. */
@NullMarked
package io.sluice.storage.vault;

import org.jspecify.annotations.NullMarked;
