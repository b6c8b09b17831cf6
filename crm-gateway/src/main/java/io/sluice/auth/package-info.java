/** Who is calling: bearer tokens, and the roles that they carry. */
@NullMarked
package io.sluice.auth;

import org.jspecify.annotations.NullMarked;
