package io.sluice.runtime.continuity;

import static io.sluice.testing.Rig.eventually;
import static io.sluice.testing.Rig.withdrawal;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.sluice.backoffice.restore.OfflineDatabase;
import io.sluice.bank.BankAnswer;
import io.sluice.bank.BankResult;
import io.sluice.channel.Notice;
import io.sluice.rules.procedure.Procedure;
import io.sluice.rules.procedure.State;
import io.sluice.testing.Rig;
import io.sluice.testing.ScriptedBank;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a node makes of a database that it finds somewhere else, or that a bank knows more about. */
class CopiesTest {
    private final TestDatabase database = TestDatabase.create();
    private final TestClock clock = new TestClock();
    private final ScriptedBank bank = new ScriptedBank();

    @ParameterizedTest
    @CsvSource({"false, DEDUCT_DONE", "true, TRANSFER_AUTO"})
    void aCopySendsOnlyIfItWasDeclaredAMove(boolean moved, State reached) {
        Rig.Client client = clientOfAStoppedNode();
        TestDatabase copy = database.copy();
        if (moved) {
            OfflineDatabase.moved(copy.address());
        }

        try (var rig = new Rig(copy, clock, bank.line())) {
            assertThat(rig.run(withdrawal(client, "1.00")).value().state()).isEqualTo(reached);
        }
    }

    @Test
    void aCopyOfADatabaseThatWasInUseIsNoMove() {
        clientOfAStoppedNode();
        database.execute("INSERT INTO running_node VALUES ('killed', '00000001', false, now())");

        assertThatThrownBy(() -> OfflineDatabase.moved(database.copy().address()))
                .hasMessageContaining("while a node was running");
    }

    @Test
    void aReferenceFromTheFutureShowsThatCommitsAreMissing() {
        try (var rig = new Rig(database, clock, bank.line())) {
            Rig.Client client = rig.client(ScriptedBank.NAME, "11112222", "1000.00");
            for (String harmless : List.of("OTHER000000500", "BANK000000001", "BANK900000000000")) {
                report(rig, harmless);
            }
            assertThat(rig.node.continuity().holds()).isTrue();
            assertThat(rig.node.continuity().epoch()).isEqualTo(1);

            report(rig, "BANK000000500");

            eventually(rig.node.continuity()::epoch, epoch -> epoch > 1);
            Procedure next = rig.run(withdrawal(client, "1.00")).value();
            assertThat(next.state()).isEqualTo(State.DEDUCT_DONE);
            assertThat(next.id().value()).isGreaterThan(500);
        }
    }

    @ParameterizedTest
    @CsvSource({
        // answered, silent, synchronous, seconds waited
        "2, 0, false, 0,  WHOLE",
        "1, 1, false, 14, UNDECIDED",
        "1, 1, false, 15, UNPROVEN",
        "1, 1, true,  2,  UNDECIDED",
        "1, 1, true,  3,  WHOLE",
        "0, 2, true,  15, UNPROVEN",
        "0, 0, true,  0,  UNPROVEN"
    })
    void aNodeThatDiedWithThePrimaryIsMadeUpForOnlyByASynchronousStandby(
            int answered, int silent, boolean synchronous, int seconds, RollCall.Result result) {
        assertThat(RollCall.judge(answered, silent, synchronous, Duration.ofSeconds(seconds)))
                .isEqualTo(result);
    }

    private static void report(Rig rig, String reference) {
        rig.node
                .inboxes()
                .of(ScriptedBank.NAME)
                .store(new Notice.Status(reference, BankAnswer.of(BankResult.PAID, null)))
                .block();
    }

    private Rig.Client clientOfAStoppedNode() {
        try (var rig = new Rig(database, clock, bank.line())) {
            return rig.client(ScriptedBank.NAME, "11112222", "1000.00");
        }
    }
}
