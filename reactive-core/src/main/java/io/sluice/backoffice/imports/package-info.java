/** Keeps a firm's records from its former system until they are approved, and then applies them through the engine. */
@NullMarked
package io.sluice.backoffice.imports;

import org.jspecify.annotations.NullMarked;
