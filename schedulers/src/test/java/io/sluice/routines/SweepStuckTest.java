package io.sluice.routines;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SweepStuckTest {
    @ParameterizedTest
    @CsvSource({"PT30S, 1", "PT1M, 2", "PT61S, 3", "PT10M, 20"})
    void aStepGetsAtLeastItsTimeInWholeLeases(Duration time, int leases) {
        assertThat(SweepStuck.leasesIn(time)).isEqualTo(leases);
    }
}
