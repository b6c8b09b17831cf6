/** Checks the invariants from the database alone. It reads one snapshot, so it can run while Sluice does. It blocks, and so belongs on the command line or on a thread of its own. */
@NullMarked
package io.sluice.backoffice.audit;

import org.jspecify.annotations.NullMarked;
