package io.sluice.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WaitTest {
    @ParameterizedTest
    @CsvSource({"wait=0, 0", "wait=3, 3", "wait=1000, 90", "wait=soon, 5", "respond-async, 5"})
    void onlyACallerWhoNamesNoTimeGetsTheUsualOne(String header, int seconds) {
        assertThat(Wait.of(List.of(header)).orElse(Duration.ofSeconds(5))).hasSeconds(seconds);
    }
}
