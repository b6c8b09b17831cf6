/** Reads banks' statement files: ISO 20022, SWIFT, tables, and zips of those. */
@NullMarked
package io.sluice.statement;

import org.jspecify.annotations.NullMarked;
