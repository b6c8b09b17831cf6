package io.sluice.runtime.engine;

import static io.sluice.testing.Rig.withdrawal;
import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.rules.kernel.Command;
import io.sluice.rules.kernel.Decision;
import io.sluice.rules.kernel.Effect;
import io.sluice.rules.kernel.Key;
import io.sluice.rules.ledger.Balance;
import io.sluice.testing.Rig;
import io.sluice.testing.ScriptedBank;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** A rule that uses a kind of fact or effect that the store lacks must say so, and harm no other command. */
class UnknownKindsTest {
    private record Weather(String city) implements Key<String> {}

    private record Fanfare() implements Effect {}

    private record Doing(Consumer<Decision> step) implements Command<Boolean> {
        @Override
        public List<Key<?>> needs() {
            return List.of();
        }

        @Override
        public Boolean decide(Decision decision) {
            step.accept(decision);
            return true;
        }
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                Arguments.of(
                        new Doing(decision -> decision.find(new Weather("Macau"))), "Weather. Add it to Loader.KINDS"),
                Arguments.of(
                        new Doing(decision -> decision.put(new Weather("Macau"), "rain")),
                        "String. Add it to Writer.REVISED"),
                Arguments.of(new Doing(decision -> decision.add(new Fanfare())), "Fanfare. Add it to Writer.ADDED"));
    }

    @ParameterizedTest
    @MethodSource("mistakes")
    void failsThatCommandAloneAndNamesTheKind(Doing mistake, String message) {
        var bank = new ScriptedBank();
        var oneLane = new Engine.Limits(1, 512, 1000);
        try (var rig = new Rig(TestDatabase.create(), new TestClock(), List.of(bank.line()), oneLane)) {
            Rig.Client client = rig.client(ScriptedBank.NAME, "11112222", "1000.00");

            List<Object> answers = rig.runAll(List.of(
                    withdrawal(client, "1.00"), withdrawal(client, "1.00"), mistake, withdrawal(client, "1.00")));
            rig.awaitAllEnded();

            assertThat((Throwable) answers.get(2))
                    .isInstanceOf(IllegalStateException.class)
                    .hasMessageContaining(message);
            assertThat(rig.balance(client)).isEqualTo(new Balance(99_700, 0, 0));
            assertThat(bank.submissions).hasSize(3);
        }
    }
}
