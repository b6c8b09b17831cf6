/** Cases, and the money that they are about. */
@NullMarked
package io.sluice.api.cases;

import org.jspecify.annotations.NullMarked;
