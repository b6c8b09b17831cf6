package io.sluice.simulation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.rules.funds.StepAnswer;
import io.sluice.rules.kernel.Command;
import io.sluice.rules.procedure.StepAnswered;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class OutsideFundsSimulationTest {
    /** For a longer run, or with {@code sluice.seed} for one world with its story. */
    private static final int WORLDS = Integer.getInteger("sluice.worlds", 30);

    @Test
    void theAssetSystemTheBooksAndTheBanksEndInAgreement() {
        Long replayed = Long.getLong(Simulation.SEED_PROPERTY);
        Set<String> seen = ConcurrentHashMap.newKeySet();
        (replayed != null ? LongStream.of(replayed) : LongStream.rangeClosed(1, WORLDS))
                .parallel()
                .forEach(seed -> {
                    List<Check> onlookers = replayed == null
                            ? List.of()
                            : List.of(change -> Trace.lines(change).forEach(System.out::println));
                    var world = new World(seed, Fault.NONE, onlookers, true);
                    assertThatCode(world::run).as("seed %d", seed).doesNotThrowAnyException();
                    seen.addAll(world.assetSystem.seen);
                });
        if (replayed == null) {
            assertThat(seen)
                    .contains(
                            "freeze done",
                            "freeze refused",
                            "deduct done",
                            "deduct refused",
                            "release done",
                            "credit done",
                            "debit done",
                            "debit refused",
                            "case about a step",
                            "FREEZE CANCELLED",
                            "FREEZE REJECTED_BY_OPERATOR",
                            "FREEZE ACCOUNT_SUSPENDED",
                            "NEW CANCELLED",
                            "NEW REJECTED_BY_OPERATOR",
                            "NEW FUNDS_REFUSED");
        }
    }

    @Test
    void aRefusalThatIsTakenForAConfirmationIsNoticed() {
        Fault hopeful = new Fault() {
            @Override
            public Command<?> command(Command<?> meant, Store store) {
                return meant instanceof StepAnswered answered
                        ? new StepAnswered(answered.call(), StepAnswer.DONE)
                        : meant;
            }
        };
        assertThatThrownBy(new World(1, hopeful, List.of(), true)::run)
                .hasMessageContaining("What is recorded is what the asset system did");
    }
}
