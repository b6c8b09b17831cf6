/** A demo's folder on disk, through which other commands find its address, tokens and keys without using its code. */
@NullMarked
package io.sluice.datafolder;

import org.jspecify.annotations.NullMarked;
