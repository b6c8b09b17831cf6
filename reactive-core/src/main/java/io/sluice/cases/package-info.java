/** Whatever a person must put right. */
@NullMarked
package io.sluice.cases;

import org.jspecify.annotations.NullMarked;
