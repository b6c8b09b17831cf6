package io.sluice.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class CreditWorldTest {
    @Test
    void eachCreditReachesItsOwnerAtMostOnceHoweverItIsToldOf() {
        Set<String> seen = new TreeSet<>();
        for (long seed = 1; seed <= Long.getLong("sluice.worlds", 300); seed++) {
            var world = new CreditWorld(seed);
            assertThatCode(world::run).as("seed %d", seed).doesNotThrowAnyException();
            seen.addAll(world.seen);
        }
        assertThat(seen)
                .contains(
                        "booked",
                        "given to a reported deposit",
                        "refused MakeDeposit",
                        "retracted",
                        "reversed",
                        "third_party",
                        "two_customers",
                        "namesakes",
                        "may_be_reversed");
    }
}
