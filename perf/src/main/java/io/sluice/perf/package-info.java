/** What every suite needs. Each suite has a package of its own, and a file in {@code perf/suites} that starts it. */
@NullMarked
package io.sluice.perf;

import org.jspecify.annotations.NullMarked;
