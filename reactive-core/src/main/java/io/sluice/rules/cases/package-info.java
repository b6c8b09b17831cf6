/** Whatever a person must put right. */
@NullMarked
package io.sluice.rules.cases;

import org.jspecify.annotations.NullMarked;
