package io.sluice.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;

/** One lane, on a clock that the test moves. */
class AdmissionTest {
    private final Backlog lane = new Backlog();
    private long nowNanos;
    private final Admission admission = new Admission(Engine.Limits.DEFAULT, () -> nowNanos);
    private int waiting;

    @Test
    void aGrowingQueueIsRefusedOnceItsExpectedWaitIsTooLong() {
        slowBatches(2, 10);

        // At 10 ms each, 125 take a second and a quarter. The next eighth shows that the queue is still growing.
        offer(1000);

        assertThat(waiting).isBetween(125, 142);
    }

    @Test
    void aQuickerDatabaseIsGivenMore() {
        slowBatches(2, 2);

        offer(5000);

        assertThat(waiting).isBetween(625, 705);
    }

    @Test
    void aBatchOfBanksAnswersDoesNotPassForAQuickerPace() {
        slowBatches(2, 10);
        for (int answer = 0; answer < 100; answer++) {
            lane.added(false);
        }
        lane.batchBegan(100, 0);
        lane.batchEnded(Duration.ofMillis(100).toNanos());

        offer(1000);

        assertThat(waiting).isBetween(125, 142);
    }

    @Test
    void oneStallIsNotAPace() {
        slowBatches(1, 100);

        assertThat(offer(4096)).isEqualTo(4096);
    }

    @Test
    void quickBatchesSayNothingOfWhatABurstWillCost() {
        offer(20);
        for (int batch = 0; batch < 3; batch++) {
            commit(10, 4);
            offer(10);
        }

        assertThat(offer(4096)).isEqualTo(4096);
    }

    @Test
    void aLaneThatHasCaughtUpTakesABurstAgain() {
        slowBatches(2, 10);
        commit(waiting, 10);

        assertThat(offer(4096)).isEqualTo(4096);
    }

    @Test
    void aCrowdThatWaitsForItsAnswersKeepsItsPlacesOnAColdNode() {
        offer(4096);

        for (int batch = 0; batch < 10; batch++) {
            commit(1024, 1);
            assertThat(offer(1024)).isEqualTo(1024);
        }
        assertThat(offer(1024)).isLessThan(1024);
    }

    @Test
    void theQueueStaysShortForTwoSecondsAfterTheLastLongWait() {
        slowBatches(2, 10);
        offer(1000);
        commit(waiting, 0);

        assertThat(offer(1000)).isEqualTo(65);

        nowNanos += Duration.ofSeconds(1).toNanos();
        assertThat(offer(1000)).isZero();

        nowNanos += Duration.ofSeconds(1).toNanos();
        assertThat(offer(1000)).isEqualTo(1000);
    }

    @Test
    void aBatchOfOneShowsThatTheDatabaseHasRecovered() {
        slowBatches(2, 500);
        offer(1000);
        long refusedAtNanos = nowNanos;
        commit(waiting - 1, 500);
        nowNanos = refusedAtNanos;
        assertThat(offer(10)).isLessThan(3);

        commit(1, 3);

        assertThat(offer(50)).isEqualTo(50);
    }

    /** Each leaves as many in the queue as it took. */
    private void slowBatches(int batches, int millisEach) {
        offer(50);
        for (int batch = 0; batch < batches; batch++) {
            offer(50);
            commit(50, millisEach);
        }
    }

    /** Returns how many were taken. */
    private int offer(int commands) {
        int before = waiting;
        for (int each = 0; each < commands; each++) {
            if (!admission.refuses(lane, waiting, () -> Duration.ZERO)) {
                lane.added(true);
                waiting++;
            }
        }
        return waiting - before;
    }

    private void commit(int commands, int millisEach) {
        long nanos = Duration.ofMillis(millisEach).toNanos() * commands;
        lane.batchBegan(commands, commands);
        nowNanos += nanos;
        lane.batchEnded(nanos);
        waiting -= commands;
    }
}
