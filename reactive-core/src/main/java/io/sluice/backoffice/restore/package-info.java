/** Making a database safe to use after it was restored from an older backup. */
@NullMarked
package io.sluice.backoffice.restore;

import org.jspecify.annotations.NullMarked;
