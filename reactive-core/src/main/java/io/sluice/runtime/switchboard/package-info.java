/** Makes the calls to banks that commits have recorded, within each bank's limits. */
@NullMarked
package io.sluice.runtime.switchboard;

import org.jspecify.annotations.NullMarked;
