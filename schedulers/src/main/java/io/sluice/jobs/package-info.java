/** Runs jobs when they are due. One mechanism serves polls, retries, timers, SLAs and recurring work. */
@NullMarked
package io.sluice.jobs;

import org.jspecify.annotations.NullMarked;
