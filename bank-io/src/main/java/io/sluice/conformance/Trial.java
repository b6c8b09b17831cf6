package io.sluice.conformance;

import io.sluice.banksim.Behaviour;
import io.sluice.money.Money;
import java.time.Duration;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How one run of the checks is set up.
 *
 * @param accounts a bank account for each behaviour that the test system has; checks of the others are skipped
 * @param timeout for each call
 * @param patience how long the bank may take to reach an outcome
 * @param passTime runs while a check waits, and may move a test system's clock on
 */
public record Trial(
        Map<Behaviour, String> accounts, Money amount, Duration timeout, Duration patience, Runnable passTime) {
    /** The accounts of a bank that goes by the last four digits, as the simulated ones do. */
    public static Map<Behaviour, String> simulatedAccounts() {
        return Stream.of(Behaviour.values())
                .collect(Collectors.toMap(behaviour -> behaviour, behaviour -> "55667788" + behaviour.ending()));
    }
}
