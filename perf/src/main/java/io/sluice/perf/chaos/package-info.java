/** The fault suite: two nodes under mixed traffic and seeded faults, judged from outside. */
@NullMarked
package io.sluice.perf.chaos;

import org.jspecify.annotations.NullMarked;
