/** Reading any Procedure, and acting on one. */
@NullMarked
package io.sluice.api.procedures;

import org.jspecify.annotations.NullMarked;
