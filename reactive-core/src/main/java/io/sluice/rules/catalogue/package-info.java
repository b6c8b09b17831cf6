/** Which rules each kind of Procedure has. */
@NullMarked
package io.sluice.rules.catalogue;

import org.jspecify.annotations.NullMarked;
