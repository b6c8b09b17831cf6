package io.sluice.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class FileWorldTest {
    @Test
    void eachFiledPaymentReachesItsBankAtMostOnceWhereverItsNodesDie() {
        Set<String> seen = new TreeSet<>();
        for (long seed = 1; seed <= 1000; seed++) {
            var world = new FileWorld(seed);
            assertThatCode(world::run).as("seed %d", seed).doesNotThrowAnyException();
            seen.addAll(world.seen);
        }

        assertThat(seen)
                .contains(
                        "payment",
                        "rejection",
                        "refused renaming",
                        "payment that the bank never had",
                        "death before WRITE",
                        "death before ASK",
                        "death before RENAME",
                        "death before REMOVE",
                        "death before END");
    }
}
