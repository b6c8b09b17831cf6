/** Reviews, and previews of what a vote or an action would do. */
@NullMarked
package io.sluice.api.reviews;

import org.jspecify.annotations.NullMarked;
