package io.sluice.perf.gatling;

import java.time.Duration;
import java.util.List;

/** Everything about one run. Each rate is a stage, and follows the warm-up or the stage before. */
record Run(
        Workload workload,
        Target target,
        Marketplace market,
        List<Integer> rates,
        Duration warmUp,
        Duration stage,
        Tally tally) {}
