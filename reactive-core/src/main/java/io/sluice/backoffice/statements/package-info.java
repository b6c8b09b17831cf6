/** What a statement file holds, and the interface to the code that reads one. */
@NullMarked
package io.sluice.backoffice.statements;

import org.jspecify.annotations.NullMarked;
