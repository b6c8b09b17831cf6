/** The tables of Chinese characters that names are compared by. */
@NullMarked
package io.sluice.storage.scripts;

import org.jspecify.annotations.NullMarked;
