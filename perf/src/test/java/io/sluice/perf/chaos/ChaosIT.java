package io.sluice.perf.chaos;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The {@code chaos} suite for a minute, with one fault of each kind. It runs {@code sluice.jar}, so it follows packaging. */
class ChaosIT {
    @Test
    @Timeout(value = 10, unit = TimeUnit.MINUTES)
    void faultsLoseAndDoubleNothing() throws Exception {
        var chaos = new Chaos();
        chaos.seed = 1;
        chaos.seconds = 60;
        chaos.procedures = 3000;
        chaos.faults = Fault.Kind.values().length;

        Chaos.Result result = chaos.run();

        assertThat(result.complaints())
                .as("%s; the logs are in perf/target/chaos-logs", result)
                .isEmpty();
        assertThat(result.procedures()).isGreaterThanOrEqualTo(chaos.procedures);
        assertThat(result.faultsByKind()).hasSize(chaos.faults);
    }
}
