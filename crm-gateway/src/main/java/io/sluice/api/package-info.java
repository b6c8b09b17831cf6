/** The REST endpoints. Each reads a request, hands a command to the engine or a query to the store, and shows the result. */
@NullMarked
package io.sluice.api;

import org.jspecify.annotations.NullMarked;
