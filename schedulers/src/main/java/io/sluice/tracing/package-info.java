/** One trace for each Procedure: its request, commits, jobs, calls to banks and events. */
@NullMarked
package io.sluice.tracing;

import org.jspecify.annotations.NullMarked;
