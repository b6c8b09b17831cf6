package io.sluice.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.sluice.rules.procedure.Flow;
import io.sluice.rules.procedure.State;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

class SimulationTest {
    /**
     * With funds in Sluice a withdrawal passes through these states within one commit, so no action ever finds it there.
     * {@code OutsideFundsSimulationTest} has the worlds in which it waits, and in which a booking does.
     */
    private static final List<String> NEVER_AT_REST = Stream.concat(
                    Stream.of("FREEZE on %s to TRANSFER_REJECT", "CONFIRMED on %s to UNFREEZE", "NEW on %s to UNFREEZE")
                            .flatMap(way -> Stream.of("REJECT", "CANCEL", "ROLLBACK")
                                    .map(action -> "Withdrawal: " + way.formatted(action))),
                    Stream.of(
                            "CaseBooking: MANUAL_CONFIRM on APPROVED to PENDING if outside funds",
                            "CaseBooking: PENDING on AT_ONCE to BOOKED"))
            .toList();

    /**
     * An automatic channel sends only once the date has begun, so these need a node whose clock is behind the sender's.
     * The simulation has one clock; {@code TradingDaysTest} turns it back.
     */
    private static final List<String> ONLY_WITH_A_SLOW_CLOCK = List.of(
            "Withdrawal: TRANSFER_AUTO on PAID to WAITING_TRADE if its date has not begun",
            "Withdrawal: TRANSFER_AUTO on RETURNED to WAITING_TRADE if its date has not begun",
            "Withdrawal: TRANSFER_AUTO on TRANSFER_DONE to WAITING_TRADE if outcome unknown, and its date has not begun",
            "Withdrawal: TRANSFER_AUTO on COMPLETE to WAITING_TRADE if outcome unknown, and its date has not begun");

    /** The simulation has no database to restore. */
    private static final List<String> ONLY_AFTER_A_RESTORE =
            List.of("Deposit: WAITING on TRANSFER_FAILED to REJECTED if certainly unsent, and held after a restore");

    @Test
    void manyProceduresKeepEveryPromiseAndTakeEveryTransition() {
        assumeTrue(Long.getLong(Simulation.SEED_PROPERTY) == null, "One seed is being replayed");
        Set<State> reached = ConcurrentHashMap.newKeySet();
        List<String> outOfReach = Stream.of(NEVER_AT_REST, ONLY_WITH_A_SLOW_CLOCK, ONLY_AFTER_A_RESTORE)
                .flatMap(List::stream)
                .toList();

        // Any change to the rules deals other worlds, so it goes on for a while if a rare row is still to be taken.
        Simulation.Counts counts = Simulation.until(
                1,
                sofar -> sofar.procedures() >= (outOfReach.containsAll(sofar.neverTaken()) ? 120_000 : 500_000),
                change -> change.effects(Flow.class).forEach(flow -> reached.add(flow.to())));

        assertThat(counts.disagreements()).isGreaterThan(counts.procedures() / 20);
        assertThat(reached).containsExactlyInAnyOrder(State.values());
        assertThat(counts.neverTaken()).containsExactlyInAnyOrderElementsOf(outOfReach);
    }

    @Test
    void aSeedAlwaysTellsTheSameStory() {
        assertThat(story(7)).hasSizeGreaterThan(1_000).isEqualTo(story(7)).isNotEqualTo(story(8));
    }

    @Test
    @EnabledIfSystemProperty(named = Simulation.SEED_PROPERTY, matches = ".+")
    void replay() {
        assertThat(Simulation.replay(Long.getLong(Simulation.SEED_PROPERTY), System.out::println)
                        .procedures())
                .isPositive();
    }

    private static List<String> story(long seed) {
        List<String> lines = new ArrayList<>();
        Simulation.replay(seed, lines::add);
        return lines;
    }
}
