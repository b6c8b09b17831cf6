/** Notices when the database has lost commits, as after a restore or a failover, and makes it safe before anything is sent. */
@NullMarked
package io.sluice.runtime.continuity;

import org.jspecify.annotations.NullMarked;
