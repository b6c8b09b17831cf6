/** Moving a firm's records in. */
@NullMarked
package io.sluice.api.imports;

import org.jspecify.annotations.NullMarked;
