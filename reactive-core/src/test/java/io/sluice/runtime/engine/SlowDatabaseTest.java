package io.sluice.runtime.engine;

import static org.assertj.core.api.Assertions.assertThat;

import io.sluice.testing.Rig;
import io.sluice.testing.TestClock;
import io.sluice.testing.TestDatabase;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class SlowDatabaseTest {
    @Test
    void aQueueThatHasWaitedTooLongRefusesLongBeforeItIsFullAndThenRecovers() throws Exception {
        try (var rig = new Rig(TestDatabase.create(), new TestClock(), List.of(), new Engine.Limits(1, 64, 100_000))) {
            Rig.Client client = rig.client("manual", "11112222", "1000.00");
            Supplier<CompletableFuture<?>> withdraw = () ->
                    rig.node.engine().submit(Rig.withdrawal(client, "0.01")).toFuture();
            List<CompletableFuture<?>> taken;
            try (var other = rig.database.address().connect();
                    var statement = other.createStatement()) {
                other.setAutoCommit(false);
                statement.execute("LOCK TABLE flow_run");
                taken = Stream.generate(withdraw).limit(100).toList();

                assertThat(Rig.eventually(withdraw::get, CompletableFuture::isDone))
                        .failsWithin(Duration.ZERO)
                        .withThrowableThat()
                        .withMessageContaining("The queue is full");
            }
            assertThat(taken.get(taken.size() - 1)).succeedsWithin(Duration.ofSeconds(60));
            Rig.eventually(rig.node.engine()::queued, queued -> queued == 0);
            assertThat(withdraw.get()).succeedsWithin(Duration.ofSeconds(60));
        }
    }
}
